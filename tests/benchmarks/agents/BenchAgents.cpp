// Reviews 2,000 lines through the finance agent, against a server that takes 500 ms a request.

#include "core/base/Text.h"
#include "tests/support/llm/AdvisedCompany.h"
#include "tests/support/llm/GoodModel.h"
#include "tests/support/llm/ScriptedModel.h"

#include <QElapsedTimer>
#include <QTextStream>

using namespace countersign;
using namespace countersign::test;

namespace {

constexpr int lines = 2000;
constexpr int latencyMs = 500;
constexpr int fixedParallelRequests = 8;

/// False if a line was left without its assessment.
bool measure(int parallelRequests, QTextStream &out)
{
    std::atomic<qint64> charactersWritten = 0;
    const ScriptedModel server([&](const Heard &heard) {
        Move move = goodModel(heard);
        move.delayMs = latencyMs;
        charactersWritten += move.text.size();
        for (const Call &call : move.calls)
            charactersWritten += call.name.size() + toBytes(call.arguments).size();
        return move;
    });
    settings::ModelSettings settings = server.settings();
    settings.parallelRequests = parallelRequests;
    AdvisedCompany company;

    QElapsedTimer clock;
    clock.start();
    const Batch batch = company.review(cleanPayments(lines), settings);
    const double seconds = double(clock.elapsed()) / 1000;

    qint64 charactersRead = 0;
    for (const HttpCall &call : server.http().calls())
        charactersRead += call.body.size();
    // A scripted server has no tokenizer, so this is the usual estimate of four characters a token.
    const auto tokensPerLine = [](qint64 characters) { return characters / 4 / lines; };
    const qsizetype requests = server.heard().size();
    out << server.http().peakLoad() << " at once: " << seconds << " s, " << requests << " requests ("
        << double(requests) / lines << " a line), about " << tokensPerLine(charactersRead)
        << " tokens in and " << tokensPerLine(charactersWritten) << " out a line" << Qt::endl;
    return batch.payments.size() == lines && batch.summary.awaitingModel == 0;
}

} // namespace

int main(int argc, char *argv[])
{
    const QCoreApplication application(argc, argv);
    qputenv("COUNTERSIGN_API_KEY", ScriptedModel::key.data());
    QTextStream out(stdout);
    return measure(0, out) && measure(fixedParallelRequests, out) ? 0 : 1;
}
