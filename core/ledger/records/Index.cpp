#include "core/ledger/records/Index.h"

#include "core/base/Json.h"
#include "core/base/Text.h"
#include "core/ledger/records/SourceFile.h"

namespace countersign::ledger {
namespace {

using BySource = QHash<std::pair<BatchId, ImportId>, QList<Currency>>;

Result<BySource> assumedBySource(Ledger &ledger)
{
    BySource assumed;
    for (const event::Kind kind : {event::batchReviewed, event::historyImported}) {
        CS_LET(events, ledger.eventsOfKind(kind));
        for (const Event &event : std::as_const(events)) {
            const Json payload = payloadOf(event);
            assumed.insert({event.batch, numberAt(payload, "import")}, assumedCurrenciesIn(payload));
        }
    }
    return assumed;
}

} // namespace

Result<matching::KnownPayments> loadKnownPayments(Ledger &ledger)
{
    CS_LET(assumed, assumedBySource(ledger));
    matching::KnownPayments index;
    bool damaged = false;
    const auto addBlock = [&](Row row) {
        const PaymentId first = row.number();
        const BatchId batch = row.number();
        const ImportId import = row.number();
        const std::optional<matching::IndexBlock> block =
            matching::IndexBlock::fromBytes(row.bytes(), first, batch);
        if (block)
            index.add(*block, assumed.value({batch, import}));
        damaged |= !block;
    };
    CS_TRY(ledger.database().forEach(u"SELECT first_payment, batch_id, import_id, content FROM index_blocks "
                                     "WHERE batch_id NOT IN (SELECT id FROM batches WHERE withdrawn <> 0) "
                                     "AND import_id NOT IN (SELECT id FROM imports WHERE undone <> 0) "
                                     "ORDER BY first_payment"_s,
                                     {}, addBlock));
    if (damaged)
        return fail(ErrorCode::Mismatch,
                    Tr::tr("The workspace's index is damaged. Restore it from a backup."));

    const auto setStanding = [&](Row row) {
        PaymentRecord record{.id = row.number()};
        record.status = statusNamed(row.text()).value_or(Status::Held);
        record.paid = row.number();
        record.returned = row.number() != 0;
        index.setStanding(record.id, matching::standingOf(record));
    };
    for (const auto *condition : {u"status <> 'approved'", u"returned <> 0"}) {
        CS_TRY(ledger.database().forEach(
            u"SELECT id, status, paid_in, returned FROM payments WHERE %1"_s.arg(condition), {},
            setStanding));
    }
    return index;
}

} // namespace countersign::ledger
