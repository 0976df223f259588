#include "core/ledger/PaymentIndex.h"

#include "core/base/Json.h"
#include "core/base/Text.h"
#include "core/ledger/SourceFile.h"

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

Result<PaymentIndex> PaymentIndex::load(Ledger &ledger)
{
    CS_LET(assumed, assumedBySource(ledger));
    PaymentIndex index;
    bool damaged = false;
    const auto addBlock = [&](Row row) {
        const PaymentId first = row.number();
        const BatchId batch = row.number();
        const ImportId import = row.number();
        const std::optional<IndexBlock> block = IndexBlock::fromBytes(row.bytes(), first, batch);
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
        index.setStanding(record.id, standingOf(record));
    };
    for (const auto *condition : {u"status <> 'approved'", u"returned <> 0"}) {
        CS_TRY(ledger.database().forEach(
            u"SELECT id, status, paid_in, returned FROM payments WHERE %1"_s.arg(condition), {},
            setStanding));
    }
    return index;
}

void PaymentIndex::add(IndexBlock block, const QList<Currency> &assumedCurrencies)
{
    block.assumedCurrencies = assumedCurrencies;
    m_parts.push_back({block, std::vector(size_t(block.size()), Standing::Settled)});
}

void PaymentIndex::setStanding(PaymentId id, Standing standing)
{
    const auto after =
        std::ranges::upper_bound(m_parts, id, {}, [](const Part &part) { return part.block.firstId(); });
    if (after == m_parts.begin())
        return;
    Part &part = *std::prev(after);
    if (const qint64 offset = id - part.block.firstId(); offset < part.block.size())
        part.standings[size_t(offset)] = standing;
}

std::vector<VendorSlice> PaymentIndex::slices()
{
    std::vector<VendorSlice> slices;
    size_t count = 0;
    for (const Part &part : m_parts)
        count += part.block.vendors().size();
    slices.reserve(count);
    for (Part &part : m_parts) {
        for (const IndexVendor &vendor : part.block.vendors())
            slices.push_back({&part.block, &vendor, part.standings.data()});
    }
    return slices;
}

Standing standingOf(const PaymentRecord &record)
{
    if (record.returned)
        return Standing::Void;
    if (record.status == Status::Approved)
        return Standing::Settled;
    if (record.paid != 0)
        return Standing::PaidAnyway;
    return record.status == Status::Held ? Standing::Held : Standing::Void;
}

} // namespace countersign::ledger
