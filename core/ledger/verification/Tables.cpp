#include "core/ledger/verification/Tables.h"

#include "core/base/Text.h"
#include "core/ledger/projections/PaymentRows.h"
#include "core/ledger/records/PaymentChanges.h"

namespace countersign::ledger {
namespace {

tl::unexpected<Error> mismatch(const QString &message)
{
    return fail(ErrorCode::Mismatch, message);
}

/// Empty if they agree.
QString firstDifference(const PaymentRecord &record, const PaymentState &state)
{
    const std::initializer_list<std::pair<QStringView, bool>> columns{
        {u"status", record.status == state.status},       {u"reason", record.reason == state.reason},
        {u"officer", record.officer == state.officer},    {u"verdict_id", record.verdict == state.verdict},
        {u"advice", record.advice == state.advice},       {u"paid_in", record.paid == state.paid},
        {u"release_no", record.release == state.release}, {u"returned", record.returned == state.returned},
    };
    const auto *differing = std::ranges::find(columns, false, &std::pair<QStringView, bool>::second);
    return differing == columns.end() ? QString() : differing->first.toString();
}

Result<void> compareSealedRows(Database &database, const SealedRows &rows, const Replay &replay,
                               qint64 &blocks)
{
    const PaymentId last = rows.first + rows.count - 1;
    RowsSeal seal;
    PaymentId expected = rows.first;
    const PaymentState untouched;
    CS_TRY(database.tryEach(
        u"SELECT p.import_id, %1 FROM payments p WHERE p.id BETWEEN ? AND ? ORDER BY p.id"_s.arg(
            paymentColumns()),
        {rows.first, last}, [&](Row row) -> Result<void> {
            const ImportId import = row.number();
            const std::optional<PaymentRecord> record = paymentFrom(row);
            if (!record || record->id != expected || import != rows.import)
                return mismatch(Tr::tr("Payment %1 is missing or was altered.").arg(expected));
            const auto state = replay.states.find(expected++);
            if (const QString column =
                    firstDifference(*record, state == replay.states.end() ? untouched : *state);
                !column.isEmpty())
                return mismatch(Tr::tr("Payment %1 does not have the %2 that its events add up to.")
                                    .arg(record->id)
                                    .arg(column));
            seal.add(*record);
            return {};
        }));
    if (expected <= last)
        return mismatch(Tr::tr("Payment %1 is missing or was altered.").arg(expected));
    CS_TRY(database.forEach(u"SELECT first_payment, batch_id, import_id, content FROM index_blocks "
                            "WHERE first_payment BETWEEN ? AND ? ORDER BY first_payment"_s,
                            {rows.first, last}, [&](Row row) {
                                const std::array ids{row.number(), row.number(), row.number()};
                                seal.addBlock(ids[0], ids[1], ids[2], row.bytes());
                                ++blocks;
                            }));
    const Json actual = seal.finish();
    if (actual == rows.seal)
        return {};
    const QString sentence =
        textAt(actual, "sha256") != textAt(rows.seal, "sha256")
            ? Tr::tr("One of the payments %1 to %2 was altered since event %3 sealed them.")
            : Tr::tr("The index of the payments %1 to %2 was altered since event %3 sealed it.");
    return mismatch(sentence.arg(rows.first).arg(last).arg(rows.event));
}

Result<void> compareCount(Database &database, const QString &table, qint64 expected)
{
    CS_LET(count, database.number("SELECT count(*) FROM "_L1 + table));
    if (count != expected)
        return mismatch(Tr::tr("The table %1 has %2 rows, but the events account for %3.")
                            .arg(table)
                            .arg(count)
                            .arg(expected));
    return {};
}

Result<void> compareRows(Database &database, const QString &table, const QString &columns,
                         const Replay::Rows &expected)
{
    CS_TRY(database.tryEach(u"SELECT %1 FROM %2"_s.arg(columns, table), {}, [&](Row row) -> Result<void> {
        QVariantList actual(columns.count(u',') + 1);
        std::ranges::generate(actual, [&] { return row.value(); });
        const auto found = expected.find(actual.first().toLongLong());
        if (found == expected.end() || found->second != actual)
            return mismatch(Tr::tr("Row %1 of the table %2 is not what the events say.")
                                .arg(actual.first().toString(), table));
        return {};
    }));
    return compareCount(database, table, qint64(expected.size()));
}

} // namespace

Result<void> comparePayments(Database &database, const Replay &replay)
{
    qint64 payments = 0;
    qint64 blocks = 0;
    for (const SealedRows &rows : replay.sealed) {
        CS_TRY(compareSealedRows(database, rows, replay, blocks));
        payments += rows.count;
    }
    CS_TRY(compareCount(database, u"payments"_s, payments));
    return compareCount(database, u"index_blocks"_s, blocks);
}

Result<void> comparePaymentsOfBatch(Database &database, const Replay &replay, BatchId batch)
{
    CS_LET(unsealed,
           database.number(u"SELECT count(*) FROM payments WHERE batch_id <> 0 AND batch_id = ?"_s, {batch}));
    qint64 blocks = 0;
    for (const SealedRows &rows : replay.sealed) {
        CS_TRY(compareSealedRows(database, rows, replay, blocks));
        unsealed -= rows.count;
    }
    if (unsealed != 0)
        return mismatch(Tr::tr("Batch %1 has payments that no event brought in.").arg(batch));
    return {};
}

Result<void> compareFindings(Database &database, const Replay &replay)
{
    const auto altered = [](EventId event) {
        return mismatch(Tr::tr("The stored findings of event %1 are not those that it recorded.").arg(event));
    };
    QMap<EventId, QList<Finding>> stored;
    CS_TRY(database.tryEach(
        u"SELECT event_id, position, payment_id, %1 FROM findings ORDER BY event_id, position"_s.arg(
            findingColumns()),
        {}, [&](Row row) -> Result<void> {
            const auto [event, position, payment] = std::array{row.number(), row.number(), row.number()};
            const std::optional<Finding> finding = findingFrom(row);
            QList<Finding> &findings = stored[event];
            if (!finding || position != findings.size() + 1 || payment != replay.findings.value(event).first)
                return altered(event);
            findings << *finding;
            return {};
        }));
    for (const auto [event, expected] : replay.findings.asKeyValueRange()) {
        if (toBytes(toJson(stored.take(event))) != expected.second)
            return altered(event);
    }
    return stored.isEmpty() ? Result<void>() : altered(stored.firstKey());
}

Result<void> compareSourcesAndDecisions(Database &database, const Replay &replay)
{
    CS_TRY(compareRows(database, u"batches"_s, u"id, event_id, name, fingerprint, withdrawn, replaced_by"_s,
                       replay.batches));
    CS_TRY(compareRows(database, u"imports"_s, u"id, event_id, name, added, already_loaded, undone"_s,
                       replay.imports));
    return compareRows(database, u"decisions"_s,
                       u"event_id, payment_id, status, reason, officer, overruled"_s, replay.decisions);
}

Result<void> compareUnreadableRows(Database &database, const Replay &replay)
{
    qint64 count = 0;
    for (const auto [event, seal] : replay.unreadable.asKeyValueRange()) {
        CS_LET(rows, unreadableRows(database, event));
        CS_LET(last,
               database.number(u"SELECT max(position) FROM unreadable_rows WHERE event_id = ?"_s, {event}));
        if (sealOf(rows) != seal || last != rows.size())
            return mismatch(Tr::tr("The unreadable rows of event %1 were altered.").arg(event));
        count += rows.size();
    }
    return compareCount(database, u"unreadable_rows"_s, count);
}

Result<void> compareAttachments(Database &database, const Replay &replay)
{
    // One at a time, since a server sends all that is asked for at once.
    for (const QString &sha256 : replay.attachments) {
        QString actual;
        CS_TRY(database.forEach(u"SELECT content FROM attachments WHERE sha256 = ?"_s, {sha256},
                                [&](Row row) { actual = Sha256::of(row.bytes()); }));
        if (actual != sha256)
            return mismatch(Tr::tr("The stored file %1 is missing or was altered.").arg(sha256));
    }
    return compareCount(database, u"attachments"_s, replay.attachments.size());
}

} // namespace countersign::ledger
