#include "core/agents/SummaryAgent.h"

#include "core/agents/Redactor.h"
#include "core/base/Text.h"
#include "core/reports/Summary.h"

namespace countersign::agents {

namespace {

constexpr qsizetype largestWholeBatch = 25;

bool wasStopped(const PaymentRecord &record)
{
    const auto stops = [](const Finding &finding) {
        return finding.outcome != Outcome::Note && finding.kind != FindingKind::ModelUnavailable;
    };
    return record.status == Status::Rejected || std::ranges::any_of(record.findings, stops);
}

/// The lines as the model sees them, which is also what its draft is compared with.
QList<PaymentRecord> shownOf(const Batch &batch)
{
    Redactor redactor;
    redactor.learnAccounts(batch.payments);
    QList<PaymentRecord> shown = batch.payments;
    if (shown.size() > largestWholeBatch)
        shown.removeIf(std::not_fn(wasStopped));
    for (PaymentRecord &line : shown) {
        line.payment.vendor = redactor.text(line.payment.vendor);
        line.payment.memo = redactor.text(line.payment.memo);
        line.reason = redactor.text(line.reason);
    }
    return shown;
}

Json inputFor(const QList<PaymentRecord> &lines, const QDateTime &time)
{
    Json input = reports::summaryOf(lines, lines.first().payment.amount.currency, time);
    for (std::size_t index = 0; const PaymentRecord &line : lines) {
        Json &entry = input["transactions"][index++];
        entry["currency"] = line.payment.amount.currency.code();
        entry["decided_by"] = line.officer.isEmpty() ? "policy" : "officer";
    }
    return input;
}

QCoro::Task<> draftChunk(llm::Engine &engine, QList<PaymentRecord> lines, QDateTime time, Summary &summary)
{
    const llm::Check check = [&](const Json &draft) { return reports::differencesFrom(draft, lines); };
    const Exchange about{.agent = u"summary"_s, .payments = idsOf(lines)};
    llm::Question question =
        agentQuestion(engine, u"audit-log"_s, inputFor(lines, time), check, about, summary.exchanges);
    narrowList(question.form, "transactions", lines.size());

    const llm::Expected<llm::Answer> answer = co_await engine.ask(question);
    if (!answer) {
        if (summary.draft.author != LogAuthor::AgentFailed)
            summary.draft = {LogAuthor::AgentFailed, engine.route().models.first().label(),
                             answer.error().message};
        engine.giveUp(answer.error());
        co_return;
    }
    if (summary.draft.author == LogAuthor::AgentFailed)
        co_return;
    summary.draft.author = LogAuthor::Agent;
    summary.draft.model = answer->model;
    for (qsizetype index = 0; index < lines.size(); ++index)
        summary.draft.commentary.insert(lines[index].id,
                                        wordsAt(answer->value["transactions"][index], "reason"));
}

} // namespace

QCoro::Task<Summary> draftAuditLog(llm::Engine &engine, const AuditLog &log, Progress progress)
{
    const QList<QList<PaymentRecord>> lines = chunksOf(shownOf(log.batch), linesPerChunk(engine));
    Summary summary;
    const ChunkRun chunks{
        .count = lines.size(),
        .parallel = engine.parallelQuestions(),
        .work = [&](qsizetype index) { return draftChunk(engine, lines[index], log.generatedAt, summary); },
        .givenUp = [&] { return summary.draft.author == LogAuthor::AgentFailed; },
        .progress = std::move(progress)};
    co_await runChunks(chunks);
    co_return summary;
}

} // namespace countersign::agents
