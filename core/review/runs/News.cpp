#include "core/review/runs/News.h"

#include "core/checks/Verdicts.h"
#include "core/ledger/cache/Index.h"
#include "core/ledger/projections/Changes.h"
#include "core/ledger/records/Batches.h"
#include "core/ledger/records/PaymentQueries.h"
#include "core/review/rules/Rules.h"

namespace countersign::review {

namespace {

/// Tells whether the line has changed.
bool takeNews(PaymentRecord &line, const QList<Finding> &fresh, Lacks lacks)
{
    const QList<Finding> unseen = checks::unseenAmong(fresh, line.findings);
    QList<Finding> standing = line.findings;
    if ((line.officer.isEmpty() || !unseen.isEmpty()) &&
        std::ranges::count(fresh, FindingKind::InvoiceMissing, &Finding::kind) == 0)
        standing.removeIf([](const Finding &old) { return old.kind == FindingKind::InvoiceMissing; });
    const bool gotItsInvoice = standing.size() < line.findings.size() ||
                               (line.lacks.testFlag(Lack::Invoice) && !lacks.testFlag(Lack::Invoice));
    if (unseen.isEmpty() && !gotItsInvoice)
        return false;
    line.lacks = lacks;
    line.findings = standing;
    if (!unseen.isEmpty())
        checks::holdFor(line, unseen);
    else if (line.officer.isEmpty())
        checks::applyFindings(line, standing);
    return true;
}

} // namespace

Result<int> checkAgainstNews(Session &session, const Message &why)
{
    ledger::Ledger &ledger = session.ledger;
    CS_LET(batches, ledger::batchSummaries(ledger));
    batches.removeIf([](const BatchSummary &batch) {
        return batch.withdrawn || batch.releasable.count + batch.held.count == 0;
    });
    if (batches.isEmpty())
        return 0;
    CS_LET(rules, loadRules(ledger));
    CS_LET(index, ledger::loadKnownPayments(ledger));
    ledger::Changes changes(ledger);
    int newlyHeld = 0;
    for (const BatchSummary &batch : std::as_const(batches)) {
        CS_LET(lines, ledger::paymentsOfBatch(ledger, batch.id));
        lines.removeIf(
            [](const PaymentRecord &line) { return line.isLocked() || line.status == Status::Rejected; });
        CS_LET(results, checks::run({.lines = std::as_const(lines), .isOnlyForNews = true}, index, rules));
        for (qsizetype i = 0; i < lines.size(); ++i) {
            const bool wasHeld = lines[i].status == Status::Held;
            if (!takeNews(lines[i], results.findings[i], results.lacks[i]))
                continue;
            newlyHeld += !wasHeld && lines[i].status == Status::Held ? 1 : 0;
            changes.verdict(lines[i], why);
        }
    }
    CS_TRY(changes.store());
    return newlyHeld;
}

} // namespace countersign::review
