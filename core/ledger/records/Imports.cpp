#include "core/ledger/records/Imports.h"

#include "core/base/Json.h"
#include "core/base/Text.h"

#include <future>

namespace countersign::ledger {

ImportWriter::ImportWriter(Ledger &ledger, ImportId import, PaymentId firstId)
    : m_ledger(ledger),
      m_import(import),
      m_nextId(firstId)
{
}

Result<void> ImportWriter::add(const Payment &payment, PaymentId sameAs)
{
    m_pending.push_back({.id = m_nextId++, .payment = payment, .sameAs = sameAs});

    return m_pending.size() == matching::IndexBlock::capacity ? flush() : Result<void>();
}

Result<void> ImportWriter::flush()
{
    if (m_pending.empty())
        return {};
    // Another core seals and indexes the rows while this one stores them.
    std::future<matching::IndexBlock> indexing = std::async(std::launch::async, [this] {
        for (const PaymentRecord &record : m_pending)
            m_seal.add(record);
        return matching::IndexBlock::of(m_pending);
    });
    const Result<void> stored = insertPayments(m_ledger, m_pending, {}, m_import);
    const matching::IndexBlock block = indexing.get();
    CS_TRY(stored);
    m_seal.add(block, m_import);
    CS_TRY(insertPayments(m_ledger, {}, {block}, m_import));
    m_pending.clear();
    return {};
}

Result<void> ImportWriter::finishImport(const SourceFile &source, int added, int alreadyLoaded)
{
    CS_TRY(flush());
    const Json payload{
        {"import", m_import}, {"added", added}, {"already_loaded", alreadyLoaded}, {"rows", m_seal.finish()}};
    CS_LET(event, appendSource(m_ledger, event::historyImported, 0, source, payload));
    return m_ledger.database().run(
        u"INSERT INTO imports (id, event_id, name, added, already_loaded, undone) VALUES (?, ?, ?, ?, ?, 0)"_s,
        {m_import, event.id, source.name, added, alreadyLoaded});
}

Result<void> ImportWriter::finishRestoring(int added)
{
    CS_TRY(flush());
    CS_TRY(m_ledger.append(event::historyRestored, 0,
                           {{"import", m_import}, {"added", added}, {"rows", m_seal.finish()}}));
    return m_ledger.database().run(
        u"UPDATE imports SET added = added + ?, already_loaded = already_loaded - ? WHERE id = ?"_s,
        {added, added, m_import});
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
    CS_TRY(ledger.append(event::importUndone, 0, {{"import", import}, {"why", reason}}));
    return ledger.database().run(u"UPDATE imports SET undone = 1 WHERE id = ?"_s, {import});
}

} // namespace countersign::ledger
