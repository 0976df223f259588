#include "core/review/outputs/Logs.h"

#include "core/base/Json.h"
#include "core/ledger/records/Batches.h"
#include "core/ledger/records/PaymentQueries.h"
#include "core/ledger/records/PolicyVersions.h"
#include "core/reports/Summary.h"

namespace countersign::review {
namespace {

/// The summary agent's last draft, unless a status has changed since.
Result<void> addDraft(ledger::Ledger &ledger, AuditLog &log)
{
    CS_LET(drafts, ledger.eventsOfKind(ledger::event::logDrafted, log.batch.summary.id));
    if (drafts.isEmpty())
        return {};
    CS_LET(isStale, ledger::statusChangedAfter(ledger, drafts.last()));
    if (isStale)
        return {};
    const Json payload = ledger::payloadOf(drafts.last());
    log.generatedAt = ledger::timeOf(drafts.last());
    log.draft = {logAuthorNamed(textAt(payload, "author")), textAt(payload, "model"),
                 messageAt(payload, "failure")};
    for (const Json &comment : payload.value("commentary", Json::array()))
        log.draft.commentary.insert(numberAt(comment, "payment"), textAt(comment, "text"));
    return {};
}

} // namespace

Result<AuditLog> logOf(ledger::Ledger &ledger, Batch batch)
{
    CS_LET(brought, ledger::batchEvent(ledger, batch.summary.id));
    CS_LET(policies, ledger::policyVersions(ledger));
    AuditLog log{.batch = std::move(batch), .generatedAt = ledger.now()};
    CS_TRY(addDraft(ledger, log));
    log.fourEyes = std::ranges::all_of(policies.mid(brought.policyVersion),
                                       [](const Policy &policy) { return policy.fourEyesAbove.has_value(); });
    return log;
}

CheckedSummary checkedSummaryOf(const QList<PaymentRecord> &lines, Currency policyCurrency,
                                const QDateTime &time)
{
    const QByteArray text = toBytes(reports::summaryOf(lines, policyCurrency, time), 2) + '\n';
    const Json summary = Json::parse(text.begin(), text.end());
    const bool validated = reports::schemaErrorsIn(summary).isEmpty();
    return {text, validated, validated && reports::differencesFrom(summary, lines).isEmpty()};
}

} // namespace countersign::review
