#include "core/ledger/verification/Comparisons.h"

#include "core/base/Text.h"
#include "core/ledger/cache/Index.h"
#include "core/ledger/projections/PaymentRows.h"

namespace countersign::ledger {
namespace {

tl::unexpected<Error> mismatch(const QString &message)
{
    return fail(ErrorCode::Mismatch, message);
}

Result<void> compareCount(Database &database, const table::Table &table, qint64 expected)
{
    CS_LET(count, database.number(u"SELECT count(*) FROM %1"_s.arg(table.name)));
    if (count != expected)
        return mismatch(Tr::tr("The table %1 has %2 rows, but the events account for %3.")
                            .arg(table.name)
                            .arg(count)
                            .arg(expected));
    return {};
}

Result<void> compareRows(Database &database, const table::Table &table,
                         const std::map<qint64, QVariantList> &expected)
{
    CS_LET(walk, TableWalk::start(database, table, u"id"));
    for (const auto &[id, row] : expected)
        CS_TRY(walk.expect({row}));
    return walk.expectEnd();
}

} // namespace

tl::unexpected<Error> rowDiffers(const QVariant &key, const table::Table &table)
{
    return mismatch(
        Tr::tr("Row %1 of the table %2 is not what the events say.").arg(key.toString(), table.name));
}

Result<TableWalk> TableWalk::start(Database &database, const table::Table &table, QStringView order,
                                   QStringView condition)
{
    CS_LET(rows, database.prepare(u"SELECT %1 FROM %2 WHERE %3 ORDER BY %4"_s.arg(table.columns, table.name,
                                                                                  condition, order)));
    CS_TRY(rows.run());
    return TableWalk(std::move(rows), table);
}

Result<void> TableWalk::expect(const QList<QVariantList> &rows)
{
    for (const QVariantList &expected : rows) {
        CS_LET(hasRow, m_rows.next());
        if (!hasRow || m_rows.row().values(expected.size()) != expected)
            return rowDiffers(expected.first(), m_table);
    }
    return {};
}

Result<void> TableWalk::expectEnd()
{
    CS_LET(hasRow, m_rows.next());
    return hasRow ? rowDiffers(m_rows.row().value(), m_table) : Result<void>();
}

Result<void> compareState(const PaymentRecord &record, const Replay &replay)
{
    static const PaymentState untouched;
    const auto replayed = replay.rows.payments.find(record.id);
    const PaymentState &expected = replayed != replay.rows.payments.end() ? replayed->second : untouched;
    if (stateOf(record) == expected)
        return {};
    const QVariantList stored = valuesOf(stateOf(record));
    const qsizetype column = std::ranges::mismatch(stored, valuesOf(expected)).in1 - stored.begin();
    return mismatch(Tr::tr("Payment %1 does not have the %2 that its events add up to.")
                        .arg(record.id)
                        .arg(table::payments.changing.split(u", ").at(column)));
}

Result<void> compareSources(Ledger &ledger, const Replay &replay)
{
    CS_TRY(compareRows(ledger.database(), table::batches, replay.rows.batches));
    return compareRows(ledger.database(), table::imports, replay.rows.imports);
}

Result<void> comparePayments(Ledger &ledger, const Replay &replay)
{
    qint64 count = 0;
    for (const SealedRows &rows : replay.sealed) {
        CS_TRY(verifyWithIndex(ledger, rows,
                               [&](const PaymentRecord &record) { return compareState(record, replay); }));
        count += rows.seal.count;
    }
    return compareCount(ledger.database(), table::payments, count);
}

Result<void> compareUnreadableRows(Ledger &ledger, const Replay &replay)
{
    Database &database = ledger.database();
    qint64 count = 0;
    for (const auto [event, seal] : replay.unreadable.asKeyValueRange()) {
        CS_LET(rows, unreadableRows(database, event));
        CS_LET(last,
               database.number(u"SELECT max(position) FROM unreadable_rows WHERE event_id = ?"_s, {event}));
        if (sealOf(rows) != seal || last != rows.size())
            return mismatch(Tr::tr("The unreadable rows of event %1 were altered.").arg(event));
        count += rows.size();
    }
    return compareCount(database, table::unreadableRows, count);
}

Result<void> compareAttachments(Ledger &ledger, const Replay &replay)
{
    // One at a time, since a server sends all that is asked for at once.
    for (const QString &sha256 : replay.attachments)
        CS_TRY(ledger.attachment(sha256));
    return compareCount(ledger.database(), table::attachments, replay.attachments.size());
}

} // namespace countersign::ledger
