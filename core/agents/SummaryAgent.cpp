#include "core/agents/SummaryAgent.h"

#include "core/agents/Redactor.h"
#include "core/base/Text.h"
#include "core/llm/schema/JsonReader.h"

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

/// What the ledger says, in the form of the log. It is both the model's input and the yardstick for its
/// draft.
Json factsOf(const Batch &batch, const QList<PaymentRecord> &lines, const Redactor &redactor)
{
    Json facts{{"total_transactions", batch.payments.size()},
               {"approved_count", batch.summary.approved.count},
               {"rejected_count", batch.summary.rejected.count},
               {"transactions", Json::array()}};
    for (const PaymentRecord &line : lines) {
        facts["transactions"].push_back({{"vendor", redactor.text(line.payment.vendor)},
                                         {"amount", amountAsNumber(line.payment.amount)},
                                         {"currency", line.payment.amount.currency.code()},
                                         {"memo", redactor.text(line.payment.memo)},
                                         {"status", nameOf(line.status)},
                                         {"reason", redactor.remark(line, line.reason)},
                                         {"decided_by", line.officer.isEmpty() ? "policy" : "officer"}});
    }
    return facts;
}

QStringList differences(const Json &draft, const Json &facts)
{
    QStringList errors;
    const auto compare = [&](const QString &path, const Json &drafted, const Json &recorded,
                             const char *key) {
        if (drafted[key] != recorded[key]) {
            errors += u"%1.%2: The ledger has %3, not %4."_s.arg(path, QLatin1StringView(key),
                                                                 llm::toText(recorded[key]),
                                                                 llm::toText(drafted[key]).left(100));
        }
    };
    for (const char *count : {"total_transactions", "approved_count", "rejected_count"})
        compare(u"$"_s, draft, facts, count);
    const Json &drafted = draft["transactions"];
    const Json &recorded = facts["transactions"];
    if (drafted.size() != recorded.size()) {
        return errors << u"$.transactions: Must have the input's %1 entries in their order, not %2."_s
                             .arg(recorded.size())
                             .arg(drafted.size());
    }
    for (std::size_t index = 0; index < recorded.size(); ++index) {
        for (const char *field : {"vendor", "amount", "memo", "status"})
            compare(u"$.transactions[%1]"_s.arg(index), drafted[index], recorded[index], field);
    }
    return errors;
}

QCoro::Task<> draftChunk(llm::Engine &engine, QList<PaymentRecord> lines, Json facts, Summary &summary)
{
    const llm::Check check = [&](const Json &draft) { return differences(draft, facts); };
    const Exchange about{.agent = u"summary"_s, .payments = idsOf(lines)};
    llm::Question question = agentQuestion(engine, u"summary"_s, facts, check, about, summary.exchanges);
    narrowList(question.form, "transactions", lines.size());
    // The time comes from the clock. A draft may carry one, as the log does, but none is asked for.
    question.form.schema["properties"].erase("summary_generated_time");

    const llm::Expected<llm::Answer> answer = co_await engine.ask(question);
    if (!answer) {
        if (summary.draft.failure.isEmpty())
            summary.draft.failure = answer.error().message;
        co_return;
    }
    summary.draft.model = answer->model;
    for (qsizetype index = 0; index < lines.size(); ++index)
        summary.draft.commentary.insert(lines[index].id,
                                        wordsAt(answer->value["transactions"][index], "reason"));
}

} // namespace

QCoro::Task<Summary> draftAuditLog(llm::Engine &engine, const Batch &batch, int parallel, Progress progress)
{
    Redactor redactor;
    redactor.learnAccounts(batch.payments);
    QList<PaymentRecord> shown = batch.payments;
    if (shown.size() > largestWholeBatch)
        shown.removeIf([](const PaymentRecord &record) { return !wasStopped(record); });
    QList<QList<PaymentRecord>> lines = chunksOf(shown, linesPerChunk(engine));
    lines.resize(std::max<qsizetype>(lines.size(), 1));

    Summary summary;
    summary.draft.model = engine.route().models.first().label();
    const ChunkRun chunks{.count = lines.size(),
                          .parallel = parallel,
                          .work =
                              [&](qsizetype index) {
                                  return draftChunk(engine, lines[index],
                                                    factsOf(batch, lines[index], redactor), summary);
                              },
                          .givenUp = [&] { return !summary.draft.failure.isEmpty(); },
                          .progress = std::move(progress)};
    co_await runChunks(chunks);

    const bool failed = !summary.draft.failure.isEmpty();
    summary.draft.author = failed ? LogAuthor::AgentFailed : LogAuthor::Agent;
    if (failed)
        summary.draft.commentary.clear();
    co_return summary;
}

} // namespace countersign::agents
