#include "core/review/runs/Rechecker.h"

#include "core/base/Message.h"
#include "core/base/Text.h"
#include "core/checks/Verdicts.h"
#include "core/ledger/cache/Index.h"
#include "core/ledger/projections/Changes.h"
#include "core/ledger/records/PaymentQueries.h"
#include "core/review/rules/Rules.h"
#include "core/review/workspace/Guards.h"

#include <QSet>

namespace countersign::review {
namespace {

/// `fate` ends "which has since been ...".
void reopen(PaymentRecord &record, const PaymentRecord &original, const Message &fate)
{
    const Payment &payment = original.payment;
    QList<Finding> findings = record.findings;
    findings.removeIf([](const Finding &finding) { return finding.outcome == Outcome::Rejected; });
    findings.prepend(
        {.kind = FindingKind::PossibleDuplicate,
         .message =
             Message::tr(
                 "Was rejected as a duplicate of the payment to %1 for %2 on %3, which has since been %4",
                 "original_is_gone")
                 .arg(payment.vendor, payment.amount, payment.date, fate),
         .score = 50,
         .related = {original.id},
         .lasting = true});
    checks::applyFindings(record, findings);
}

} // namespace

Rechecker::Rechecker(Session &session, checks::Rules rules, matching::KnownPayments index)
    : m_session(session),
      m_rules(std::move(rules)),
      m_index(std::move(index))
{
}

Result<Rechecker> Rechecker::load(Session &session)
{
    CS_LET(rules, loadRules(session.ledger));
    CS_LET(index, ledger::loadKnownPayments(session.ledger));
    return Rechecker(session, std::move(rules), std::move(index));
}

Result<Rechecker::Outcome> Rechecker::recheck(Batch &batch, const QList<Doubt> &doubts,
                                              const std::function<bool(const PaymentRecord &)> &pick)
{
    // All lines are checked, whichever are picked: what is found for one can bear on its neighbours.
    QList<PaymentRecord> &lines = batch.payments;
    const checks::Request request{.lines = std::as_const(lines),
                                  .mostLinesHaveMemos = checks::mostHaveMemos(std::as_const(lines)),
                                  .stop = m_session.stop,
                                  .doubts = doubts};
    CS_LET(results, checks::run(request, m_index, m_rules));

    Outcome outcome{.notices = results.notices};
    for (qsizetype i = 0; i < lines.size(); ++i) {
        const Status before = lines[i].status;
        if (lines[i].isLocked() || !pick(lines[i]) ||
            !checks::refresh(lines[i], results.findings[i], results.lacks[i]))
            continue;
        outcome.changed << lines[i];
        outcome.newlyHeld += before != Status::Held && lines[i].status == Status::Held ? 1 : 0;
    }
    batch.recount();
    return outcome;
}

Result<void> Rechecker::Outcome::store(ledger::Ledger &ledger, const Message &why) const
{
    ledger::Changes changes(ledger);
    for (const PaymentRecord &line : changed)
        changes.verdict(line, why);
    return changes.store();
}

Result<void> Rechecker::recheckRevived(const QList<PaymentRecord> &lines, const Message &why)
{
    QMap<BatchId, std::vector<PaymentRecord>> byBatch;
    for (const PaymentRecord &line : lines)
        byBatch[line.batch].push_back(line);
    ledger::Changes changes(m_session.ledger);
    for (std::vector<PaymentRecord> &records : byBatch) {
        CS_LET(results,
               checks::run({.lines = records, .scope = checks::Scope::Everything}, m_index, m_rules));
        for (size_t i = 0; i < records.size(); ++i) {
            QList<Finding> unseen = checks::unseenAmong(results.findings[i], records[i].findings);
            if (unseen.isEmpty())
                continue;
            // An ordinary recheck looks only backwards, and would drop a match with a later line.
            for (Finding &finding : unseen)
                finding.lasting = isAboutDuplicates(finding.kind);
            checks::holdFor(records[i], unseen);
            changes.verdict(records[i], why);
        }
    }
    return changes.store();
}

namespace {

Result<void> reopenAmong(Session &session, QList<PaymentRecord> rejected,
                         const std::function<bool(const PaymentRecord &)> &isGone, const Message &fate)
{
    rejected.removeIf([](const PaymentRecord &line) { return !line.officer.isEmpty() || line.isLocked(); });
    QList<PaymentId> originalIds;
    for (const PaymentRecord &line : std::as_const(rejected)) {
        const auto duplicate = std::ranges::find(line.findings, Outcome::Rejected, &Finding::outcome);
        originalIds << (duplicate != line.findings.end() ? duplicate->related.value(0, line.id) : line.id);
    }
    CS_LET(originals, ledger::paymentsWithIds(session.ledger, originalIds));

    ledger::Changes changes(session.ledger);
    QList<PaymentId> reopened;
    for (qsizetype i = 0; i < rejected.size(); ++i) {
        if (!isGone(originals[i]))
            continue;
        reopen(rejected[i], originals[i], fate);
        changes.verdict(rejected[i], Message::tr("its original was %1", "original_was").arg(fate));
        reopened << rejected[i].id;
    }
    if (reopened.isEmpty())
        return {};
    CS_TRY(changes.store());
    CS_LET(lines, ledger::paymentsWithIds(session.ledger, reopened));
    CS_LET(rechecker, Rechecker::load(session));
    return rechecker.recheckRevived(lines,
                                    Message::tr("checked again on reopening", "rechecked_on_reopening"));
}

} // namespace

Result<void> reopenDuplicatesOf(Session &session, const QList<PaymentRecord> &gone, const Message &fate)
{
    // A rejection may name the line as it was before its batch was replaced.
    QSet<PaymentId> ids;
    for (const PaymentRecord &record : gone) {
        CS_LET(lineage, ledger::lineageOf(session.ledger, record));
        for (const PaymentRecord &self : lineage)
            ids << self.id;
    }
    CS_LET(rejected, ledger::rejectedAsDuplicatesOf(session.ledger, ids.values()));
    return reopenAmong(
        session, rejected, [&](const PaymentRecord &original) { return ids.contains(original.id); }, fate);
}

Result<void> reopenDuplicates(Session &session, const std::function<bool(const PaymentRecord &)> &isGone,
                              const Message &fate)
{
    CS_LET(rejected, ledger::stoppedPayments(session.ledger, Status::Rejected));
    return reopenAmong(session, rejected, isGone, fate);
}

} // namespace countersign::review
