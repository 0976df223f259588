#include "core/review/browsing/Browsing.h"

#include "core/ledger/cache/Catalogue.h"
#include "core/ledger/records/Batches.h"
#include "core/ledger/records/CountedLines.h"
#include "core/ledger/records/PaymentQueries.h"

namespace countersign::review {

using Records = QList<PaymentRecord>;

Future<Records> pendingPayments(Workspace &workspace, const QString &entity)
{
    return workspace.read<Records>([entity](Session &session) -> Result<Records> {
        CS_TRY(ledger::requireEntity(session.ledger, entity));
        CS_LET(held, ledger::stoppedPayments(session.ledger, Status::Held));
        held.removeIf([scope = Period{.entity = entity}](const PaymentRecord &line) {
            return !scope.hasEntity(line.payment.entity);
        });
        return std::move(held);
    });
}

Future<QStringList> listEntities(Workspace &workspace)
{
    return workspace.read<QStringList>(
        [](Session &session) { return ledger::entitiesInUse(session.ledger); });
}

Future<QList<BatchSummary>> listBatches(Workspace &workspace)
{
    return workspace.read<QList<BatchSummary>>(
        [](Session &session) { return ledger::batchSummaries(session.ledger); });
}

Future<Batch> showBatch(Workspace &workspace, BatchId batch)
{
    return workspace.read<Batch>(
        [batch](Session &session) { return ledger::loadBatch(session.ledger, batch); });
}

Future<Records> showPayments(Workspace &workspace, const QList<PaymentId> &ids)
{
    return workspace.read<Records>(
        [ids](Session &session) { return ledger::paymentsWithIds(session.ledger, ids); });
}

Future<Records> searchPayments(Workspace &workspace, const PaymentQuery &query)
{
    const ledger::Search search{
        .text = query.text, .before = query.before, .limit = query.limit, .amount = query.amount};
    return workspace.read<Records>(
        [search](Session &session) { return ledger::searchPayments(session.ledger, search); });
}

Future<bool> prepareSearches(Workspace &workspace)
{
    return workspace.read<bool>([](Session &session) {
        return session.ledger.memory<ledger::Catalogue>().extend(session.ledger.database());
    });
}

} // namespace countersign::review
