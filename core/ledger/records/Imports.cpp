#include "core/ledger/records/Imports.h"

#include "core/base/Json.h"
#include "core/base/Text.h"
#include "core/ledger/cache/Index.h"
#include "core/ledger/projections/Changes.h"
#include "core/matching/IndexBuilder.h"

#include <future>

namespace countersign::ledger {

ImportWriter::ImportWriter(Ledger &ledger, ImportId import, PaymentId firstId)
    : m_ledger(ledger),
      m_import(import),
      m_firstId(firstId),
      m_nextId(firstId)
{
}

Result<void> ImportWriter::add(const Payment &payment, PaymentId sameAs)
{
    m_pending.emplace_back(&payment, PaymentPlace{m_nextId++, 0, m_import, sameAs});

    return m_pending.size() == matching::IndexBlock::capacity ? flush() : Result<void>();
}

Result<void> ImportWriter::flush()
{
    const Rows packed = m_packing.valid() ? m_packing.get() : Rows();
    if (!m_pending.empty()) {
        m_packing = std::async(std::launch::async, [this, pending = std::exchange(m_pending, {})] {
            auto indexing = std::async(std::launch::async, [&] {
                matching::IndexBuilder index(pending.front().second.id, 0);
                for (const auto &[payment, place] : pending)
                    index.add(*payment, place.sameAs);
                return index.takeBlocks();
            });
            const qsizetype width = readColumns().count(u',') + 1;
            Rows rows;
            rows.reserve(std::ssize(pending) * width);
            for (const auto &[payment, place] : pending)
                addReadColumns(rows, *payment, place);
            m_seal.addPayments(rows, width);
            m_index << indexing.get();
            return rows;
        });
    }
    // History has no verdicts, so the other columns keep their defaults.
    return m_ledger.database().insert(table::payments.name, readColumns(), packed);
}

Result<RowsSeal> ImportWriter::finish()
{
    while (!m_pending.empty() || m_packing.valid())
        CS_TRY(flush());
    const RowsSeal seal{m_firstId, m_nextId - m_firstId, m_seal.finish()};
    CS_TRY(keepIndex(m_ledger, seal, m_index));
    return seal;
}

Result<void> ImportWriter::finishImport(const SourceFile &source, int added, int alreadyLoaded,
                                        bool awaitsTrust)
{
    CS_LET(seal, finish());
    CS_TRY(storeSource(m_ledger, 0,
                       HistoryImported{source.details, seal, m_import, added, alreadyLoaded, awaitsTrust},
                       source));
    return {};
}

Result<void> ImportWriter::finishRestoring(int added)
{
    CS_LET(seal, finish());
    Changes changes(m_ledger);
    changes.addAboutSource(0, HistoryRestored{seal, m_import, added});
    return changes.store();
}

Result<QList<Import>> allImports(Ledger &ledger)
{
    QList<Import> imports;
    const auto add = [&](Row row) {
        const Event event = eventFrom(row);
        imports.append({.id = row.number(),
                        .name = row.text(),
                        .sourceSha256 = event.attachment,
                        .importedAt = timeOf(event),
                        .importedBy = event.actor,
                        .added = int(row.number()),
                        .alreadyLoaded = int(row.number()),
                        .unreadable = int(numberAt(payloadOf(event), "unreadable")),
                        .undone = row.number() != 0});
    };
    CS_TRY(ledger.database().forEach(
        u"SELECT e.%1, i.id, name, added, already_loaded, undone FROM imports i "
        "JOIN events e ON e.id = i.event_id ORDER BY i.id DESC"_s.arg(eventColumns()),
        {}, add));
    return imports;
}

Result<QList<UnreadRow>> unreadRowsOfHistory(Ledger &ledger)
{
    QList<UnreadRow> rows;
    CS_TRY(ledger.database().forEach(
        u"SELECT i.name, u.line, u.row_text FROM imports i JOIN unreadable_rows u ON u.event_id = i.event_id "
        "WHERE i.undone = 0 AND u.row_text <> '' ORDER BY i.id, u.position"_s,
        {}, [&](Row row) {
            rows.append({row.text(), int(row.number()), row.text()});
        }));
    return rows;
}

Result<SourceFile> sourceOfImport(Ledger &ledger, ImportId import)
{
    CS_LET(eventId, ledger.database().number(u"SELECT event_id FROM imports WHERE id = ?"_s, {import}));
    CS_LET(event, ledger.eventWithId(eventId));
    if (!event)
        return fail(ErrorCode::NotFound, Tr::tr("There is no import %1.").arg(import));
    return sourceOf(ledger, *event);
}

Result<void> undoImport(Ledger &ledger, ImportId import, const QString &reason)
{
    Changes changes(ledger);
    changes.addAboutSource(0, ImportUndone{import, reason});
    return changes.store();
}

} // namespace countersign::ledger
