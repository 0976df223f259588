#include "core/ledger/projections/Changes.h"

#include "core/base/Text.h"
#include "core/ledger/projections/PaymentRows.h"

#include <future>

namespace countersign::ledger {
namespace {

using RowsById = std::map<qint64, QVariantList>;

Result<void> insertAll(Database &database, const table::Table &table, const QList<QVariantList> &rows)
{
    Rows values;
    for (const QVariantList &row : rows)
        values << row;
    return database.insert(table.name, table.columns, values);
}

/// Each row is its id, and then the values of the table's changing columns.
Result<void> updateAll(Database &database, const table::Table &table, const QList<QVariantList> &rows)
{
    // A server is spared round trips, but SQLite takes the square of the arguments' number to prepare.
    const qsizetype rowsPerStatement = database.isServer() ? 3000 : 20;
    QStringList assignments;
    for (const QStringView column : table.changing.split(u", "))
        assignments << u"%1 = v.column%2"_s.arg(column).arg(assignments.size() + 2);
    for (qsizetype start = 0; start < rows.size(); start += rowsPerStatement) {
        const QList<QVariantList> part = rows.mid(start, rowsPerStatement);
        QVariantList values;
        for (const QVariantList &row : part)
            values += row;
        CS_TRY(database.run(
            u"UPDATE %1 SET %2 FROM (VALUES %3) AS v WHERE id = v.column1"_s.arg(
                table.name, assignments.join(u','), placeholders(part.size(), assignments.size() + 1)),
            values));
    }
    return {};
}

Result<void> loadAll(Database &database, const table::Table &table, RowsById &rows)
{
    return database.forEach(u"SELECT %1 FROM %2"_s.arg(table.columns, table.name), {}, [&](Row row) {
        const QVariantList values = row.values(table.columns.count(u',') + 1);
        rows[values.first().toLongLong()] = values;
    });
}

/// For a table whose changing columns are its last.
Result<void> storeDifferences(Database &database, const table::Table &table, const RowsById &before,
                              const RowsById &after)
{
    QList<QVariantList> added;
    QList<QVariantList> changed;
    for (const auto &[id, row] : after) {
        if (!before.contains(id))
            added << row;
        else if (before.at(id) != row)
            changed << QVariantList{id} + row.last(table.changing.count(u',') + 1);
    }
    CS_TRY(insertAll(database, table, added));
    return updateAll(database, table, changed);
}

/// The stored rows that these events can change.
Result<Projection> rowsTouchedBy(Database &database, const QList<Event> &events)
{
    Projection rows;
    QList<PaymentId> ids;
    for (const Event &event : events)
        ids << event.payment;
    if (ids.removeAll(0) > 0) {
        CS_TRY(loadAll(database, table::batches, rows.batches));
        CS_TRY(loadAll(database, table::imports, rows.imports));
    }
    if (ids.isEmpty())
        return rows;
    CS_TRY(database.forEach(
        u"SELECT id, %1 FROM payments WHERE id IN (%2)"_s.arg(table::payments.changing, idList(ids)), {},
        [&](Row row) {
            const PaymentId id = row.number();
            rows.payments.emplace(id, stateFrom(row).value_or(PaymentState{.status = Status::Held}));
        }));
    return rows;
}

ChainedRows firstVerdicts(const QList<PaymentRecord> &records, const ChainEnd &end)
{
    // Most lines of a batch pass with nothing found, and share a few payloads.
    std::map<int, Event> cleanByLacks;
    QList<Event> events;
    events.reserve(records.size());
    for (const PaymentRecord &record : records) {
        const bool isClean = record.findings.isEmpty() && record.officer.isEmpty();
        Event &clean = cleanByLacks[record.lacks.toInt()];
        if (isClean && clean.kind.isEmpty())
            clean = eventOf(verdictOf(record), record.batch);
        events.emplace_back(isClean ? clean : eventOf(verdictOf(record), record.batch)).payment = record.id;
    }
    return end.link(events);
}

} // namespace

void Changes::add(const PaymentRecord &about, Body body)
{
    m_events << eventOf(m_bodies.emplace_back(std::move(body)), about.batch, about.id);
}

void Changes::verdict(const PaymentRecord &record, const Message &why)
{
    add(record, verdictOf(record, why));
}

void Changes::addAboutSource(BatchId batch, Body body, const QString &attachment)
{
    m_events.emplace_back(eventOf(m_bodies.emplace_back(std::move(body)), batch)).attachment = attachment;
}

Result<void> Changes::store()
{
    QList<Event> events = std::exchange(m_events, {});
    const std::vector<Body> bodies = std::exchange(m_bodies, {});
    if (events.isEmpty())
        return {};
    Database &database = m_ledger.database();
    CS_LET(before, rowsTouchedBy(database, events));
    CS_TRY(m_ledger.append(events));
    m_lastEvent = events.last();

    Projection after = before;
    for (qsizetype i = 0; i < events.size(); ++i)
        after.apply(events[i], bodies[size_t(i)]);
    QList<QVariantList> states;
    for (const auto &[id, state] : after.payments)
        states << QVariantList{id} + valuesOf(state);
    std::ranges::sort(states, {}, [](const QVariantList &row) { return row.first().toLongLong(); });

    CS_TRY(storeDifferences(database, table::batches, before.batches, after.batches));
    CS_TRY(storeDifferences(database, table::imports, before.imports, after.imports));
    CS_TRY(insertAll(database, table::findings, after.findings));
    CS_TRY(insertAll(database, table::decisions, after.decisions));
    return updateAll(database, table::payments, states);
}

Verdict verdictOf(const PaymentRecord &record, const Message &why)
{
    return {record.status, record.reason, record.officer, record.findings, why, record.lacks};
}

Result<void> insertWithVerdicts(Ledger &ledger, QList<PaymentRecord> &records)
{
    if (records.isEmpty())
        return {};
    CS_LET(end, ledger.chainEnd());
    EventId id = end.last.id;
    for (PaymentRecord &record : records)
        record.verdict = ++id;

    // The database keeps one core busy, so the events are made on another.
    auto linking = std::async(std::launch::async, firstVerdicts, records, end);
    constexpr size_t rowsAtOnce = 2048;
    Database &database = ledger.database();
    Projection projection;
    Rows payments;
    for (std::span<const PaymentRecord> left = std::as_const(records); !left.empty(); payments.clear()) {
        const std::span<const PaymentRecord> part = left.first(std::min(rowsAtOnce, left.size()));
        left = left.subspan(part.size());
        for (const PaymentRecord &record : part) {
            projection.apply({.id = record.verdict, .batch = record.batch, .payment = record.id},
                             verdictOf(record));
            addReadColumns(payments, record);
            addState(payments, projection.payments.extract(record.id).mapped());
        }
        CS_TRY(database.insert(table::payments.name, u"%1, %2"_s.arg(readColumns(), table::payments.changing),
                               payments));
    }
    CS_TRY(ledger.appendLinked(linking.get()));
    return insertAll(database, table::findings, projection.findings);
}

} // namespace countersign::ledger
