#include "core/review/runs/NewsOfParties.h"

#include "core/checks/Verdicts.h"
#include "core/ledger/cache/Index.h"
#include "core/ledger/projections/Changes.h"
#include "core/ledger/records/Batches.h"
#include "core/ledger/records/PaymentQueries.h"
#include "core/review/rules/Rules.h"

namespace countersign::review {

Result<int> holdForNewsOfParties(Session &session, const Message &why)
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
        CS_LET(results, checks::run({.lines = std::as_const(lines), .isOnlyOfParties = true}, index, rules));
        for (qsizetype i = 0; i < lines.size(); ++i) {
            const QList<Finding> unseen = checks::unseenAmong(results.findings[i], lines[i].findings);
            if (unseen.isEmpty())
                continue;
            newlyHeld += lines[i].status != Status::Held ? 1 : 0;
            lines[i].lacks = results.lacks[i];
            checks::holdFor(lines[i], unseen);
            changes.verdict(lines[i], why);
        }
    }
    CS_TRY(changes.store());
    return newlyHeld;
}

} // namespace countersign::review
