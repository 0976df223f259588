#include "core/ledger/cache/Index.h"

#include "core/base/Text.h"
#include "core/intake/Formats.h"
#include "core/ledger/cache/Cache.h"
#include "core/ledger/projections/Amendments.h"
#include "core/ledger/projections/PaymentRows.h"
#include "core/ledger/projections/Reconciliations.h"
#include "core/matching/IndexBuilder.h"
#include "core/matching/Sightings.h"
#include "core/matching/VendorResolver.h"
#include "core/payments/Keys.h"

#include <QSet>

#include <unicode/uvernum.h>

namespace countersign::ledger {
namespace {

using matching::IndexBlock;

cache::Slot indexSlot(const RowsSeal &seal, PaymentId first)
{
    // Another ICU or Qt may fold a name otherwise.
    static const QString builder =
        u"%1 %2 %3 "_s.arg(IndexBlock::version).arg(U_ICU_VERSION_MAJOR_NUM).arg(QT_VERSION_MINOR);
    return {"index"_L1, first, builder + seal.sha256};
}

Result<QList<IndexBlock>> blocksOf(Ledger &ledger, const SealedRows &rows)
{
    QList<IndexBlock> blocks;
    qint64 count = 0;
    const PaymentId end = rows.seal.first + rows.seal.count;
    for (PaymentId first = rows.seal.first; first < end; first += IndexBlock::capacity) {
        const std::optional<QByteArray> bytes = cache::find(ledger, indexSlot(rows.seal, first));
        if (const auto block = bytes ? IndexBlock::fromBytes(*bytes, first, rows.batch) : std::nullopt)
            count += blocks.emplace_back(*block).size();
    }
    if (count == rows.seal.count)
        return blocks;

    matching::IndexBuilder index(rows.seal.first, rows.batch);
    CS_TRY(readSealedRows(ledger.database(), rows, [&](const PaymentRecord &record) {
        index.add(record.payment, record.sameAs);
        return Result<void>();
    }));
    blocks = index.takeBlocks();
    CS_TRY(keepIndex(ledger, rows.seal, blocks));
    return blocks;
}

Result<QList<Event>> eventsThatBringPayments(Ledger &ledger)
{
    CS_LET(events,
           ledger.eventsOfKinds({event::batchReviewed, event::historyImported, event::historyRestored}));
    // This is the condition of events_of_lines_read.
    CS_LET(linesRead, ledger.eventsWhere(u"kind = 'line_read'"_s));
    events += linesRead;
    std::ranges::sort(events, {}, &Event::id);
    return std::move(events);
}

Result<void> loadStandings(Database &database, Trust trust, const QSet<ImportId> &untrusted,
                           matching::KnownPayments &known)
{
    const auto setStanding = [&](Row row) {
        PaymentRecord record{.id = row.number()};
        record.status = statusNamed(row.text()).value_or(Status::Held);
        record.paid = row.number();
        record.returned = row.number() != 0;
        record.bank.state = bankStateNamed(row.text()).value_or(BankState::Unheard);
        const matching::Standing standing = matching::standingOf(record);
        const bool hasAlarm = record.bank.state == BankState::Contradicted && trust != Trust::Everything;
        const bool isHearsay =
            standing == matching::Standing::PaidAnyway && (hasAlarm || untrusted.contains(record.paid));
        known.setStanding(record.id, isHearsay ? matching::Standing::Held : standing);
    };
    for (const auto *condition : {u"status <> 'approved'", u"returned <> 0"})
        CS_TRY(database.forEach(
            u"SELECT id, status, paid_in, returned, at_bank FROM payments WHERE %1"_s.arg(condition), {},
            setStanding));
    return {};
}

} // namespace

Result<matching::KnownPayments> loadKnownPayments(Ledger &ledger, Trust trust)
{
    using Source = std::pair<BatchId, ImportId>;
    QSet<Source> takenBack;
    CS_TRY(ledger.database().forEach(
        u"SELECT id, 0 FROM batches WHERE withdrawn <> 0 UNION ALL SELECT 0, id FROM imports WHERE undone <> 0"_s,
        {}, [&](Row row) {
            takenBack << Source{row.number(), row.number()};
        }));

    CS_LET(events, eventsThatBringPayments(ledger));
    matching::KnownPayments known;
    QHash<Source, matching::IndexSource> sources;
    for (const Event &event : std::as_const(events)) {
        CS_LET(body, bodyOf(event));
        const auto *history = std::get_if<HistoryImported>(&body);
        if (const SourceDetails *file = sourceIn(body))
            sources.insert({event.batch, history ? history->import : 0},
                           indexSourceOf(*file, event.attachment, history ? history->import : 0));
        const std::optional<SealedRows> rows = rowsSealedBy(event, body);
        if (!rows || takenBack.contains({rows->batch, rows->import}))
            continue;
        CS_LET(blocks, blocksOf(ledger, *rows));
        for (const IndexBlock &block : std::as_const(blocks))
            known.add(block, sources.value({rows->batch, rows->import}));
    }
    CS_LET(untrusted, trust == Trust::Everything ? QSet<ImportId>() : untrustedImports(ledger));
    CS_TRY(loadStandings(ledger.database(), trust, untrusted, known));
    if (std::ranges::count_if(sources, [](const matching::IndexSource &one) { return one.import != 0; }) >
        1) {
        CS_LET(records, loadVendorRecords(ledger));
        known.resolveVendors({*records, known.slices(), matching::Viewpoint::ofToday()});
        matching::countEachPaymentOnce(known);
    }
    known.distrust(untrusted);
    CS_LET(reconciled, trust == Trust::Everything ? QList<Reconciled>() : standingReconciliations(ledger));
    for (const Reconciled &file : std::as_const(reconciled))
        known.distrust(file.doubted);
    return known;
}

matching::IndexSource indexSourceOf(const SourceDetails &file, const QString &sha256, ImportId import)
{
    return {import, keys::hash(sha256), file.isUndated || file.format == "text"_L1,

            intake::hasTrait(file.format, intake::Format::HasDatesApartFromRows),
            intake::hasTrait(file.format, intake::Format::CutsNames)};
}

Result<void> keepIndex(Ledger &ledger, const RowsSeal &seal, const QList<IndexBlock> &blocks)
{
    for (const IndexBlock &block : blocks)
        CS_TRY(cache::keep(ledger, indexSlot(seal, block.firstId()), block.bytes()));
    return {};
}

Result<void> verifyWithIndex(Ledger &ledger, const SealedRows &rows,
                             const std::function<Result<void>(const PaymentRecord &)> &visit)
{
    matching::IndexBuilder index(rows.seal.first, rows.batch);
    CS_TRY(readSealedRows(ledger.database(), rows, [&](const PaymentRecord &record) {
        index.add(record.payment, record.sameAs);
        return visit(record);
    }));
    for (const IndexBlock &block : index.takeBlocks()) {
        const cache::Slot slot = indexSlot(rows.seal, block.firstId());
        CS_TRY(cache::requireAgreement(cache::find(ledger, slot), slot, block.bytes()));
    }
    return {};
}

Result<QSet<ImportId>> untrustedImports(Ledger &ledger)
{
    CS_LET(events, ledger.eventsOfKinds({event::historyImported, event::importTrusted}));
    QSet<ImportId> untrusted;
    for (const Event &one : std::as_const(events)) {
        const Json payload = payloadOf(one);
        if (one.kind == event::importTrusted)
            untrusted.remove(numberAt(payload, "import"));
        else if (numberAt(payload, "awaits_trust") != 0)
            untrusted << numberAt(payload, "import");
    }
    return untrusted;
}

} // namespace countersign::ledger
