// Reviews a payment run against a file of past payments, in a workspace that lasts only for this run.

#include "core/base/Text.h"
#include "core/review/History.h"
#include "core/review/Reviewing.h"

#include <QTemporaryDir>
#include <QTextStream>

using namespace countersign;

namespace {

/// Each use case returns a future. A program with a window would continue from it, and not wait.
Result<Batch> reviewAgainst(const QString &historyPath, const QString &runPath, QDate today)
{
    const QTemporaryDir folder;
    review::Workspace workspace({.location = folder.filePath(u"example.countersign"_s)});
    CS_LET(history, review::loadFile(historyPath).result());
    CS_TRY(review::importHistory(workspace, {review::Input{.source = history}}).result());
    CS_LET(run, review::loadFile(runPath).result());
    return review::reviewBatch(workspace, {.input = {.source = run, .date = today}}).result();
}

} // namespace

int main(int argc, char **argv)
{
    const QCoreApplication application(argc, argv);
    const QStringList arguments = QCoreApplication::arguments();
    if (arguments.size() != 4) {
        QTextStream(stderr) << "Usage: review-batch HISTORY RUN YYYY-MM-DD\n";
        return 2;
    }
    const Result<Batch> batch = reviewAgainst(arguments[1], arguments[2], fromIsoDate(arguments[3]));
    if (!batch) {
        QTextStream(stderr) << batch.error().message << '\n';
        return 1;
    }
    QTextStream out(stdout);
    for (const PaymentRecord &record : batch->payments) {
        out << nameOf(record.status) << ' ' << record.payment.vendor << ' ' << record.payment.amount.toProse()
            << ": " << record.reason << '\n';
    }
    return 0;
}
