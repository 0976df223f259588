#include "core/ledger/projections/PaymentRows.h"

#include "core/base/Json.h"
#include "core/base/Text.h"
#include "core/ledger/cache/Tallies.h"
#include "core/ledger/sql/BulkInsert.h"

namespace countersign::ledger {
namespace {

constexpr QStringView readColumns = u"id, batch_id, line, ordinal, date, vendor, amount_minor, currency, "
                                    "reference, invoice_date, memo, account, source_text, same_as";
constexpr QStringView verdictColumns = u"status, reason, officer, verdict_id";
constexpr QStringView laterColumns = u"label, advice, paid_in, release_no, returned";

} // namespace

void RowsSeal::add(const PaymentRecord &record)
{
    if (m_count++ == 0)
        m_first = record.id;
    m_rows << record;
}

void RowsSeal::add(const matching::IndexBlock &block, ImportId import)
{
    addBlock(block.firstId(), block.batch(), import, block.bytes());
}

void RowsSeal::addBlock(PaymentId firstId, BatchId batch, ImportId import, const QByteArray &bytes)
{
    m_blocks << firstId << batch << import << Sha256::of(bytes);
}

Json RowsSeal::finish()
{
    return {{"first", m_first},
            {"count", m_count},
            {"sha256", m_rows.finish()},
            {"index_sha256", m_blocks.finish()}};
}

Result<void> insertPayments(Ledger &ledger, std::span<const PaymentRecord> records,
                            const QList<matching::IndexBlock> &index, ImportId import)
{
    // History has no verdicts, and a million rows are the quicker for leaving those columns to their
    // defaults.
    const QString columns = u"import_id, %1"_s.arg(readColumns);
    BulkInsert insert(ledger.database(), u"payments"_s,
                      import != 0 ? columns : u"%1, %2"_s.arg(columns, verdictColumns));
    for (const PaymentRecord &record : records) {
        const Payment &payment = record.payment;
        CS_TRY(insert.add({import, record.id, record.batch, payment.line, payment.ordinal,
                           isoDate(payment.date), payment.vendor, payment.amount.minorUnits,
                           payment.amount.currency.code(), payment.reference, isoDate(payment.invoiceDate),
                           payment.memo, payment.account, record.sourceText, record.sameAs}));
        if (import == 0)
            CS_TRY(insert.add({nameOf(record.status), record.reason, record.officer, record.verdict}));
    }
    CS_TRY(insert.finish());
    if (import == 0 && !records.empty())
        CS_TRY(tallyNewLines(ledger.database(), records));

    for (const matching::IndexBlock &block : index) {
        CS_TRY(ledger.database().run(
            u"INSERT INTO index_blocks (first_payment, batch_id, import_id, content) VALUES (?, ?, ?, ?)"_s,
            {block.firstId(), block.batch(), import, block.bytes()}));
    }
    return {};
}

Result<void> updatePayments(Ledger &ledger, const QList<PaymentRecord> &records)
{
    // A server is spared round trips, but SQLite takes the square of the arguments' number to prepare.
    const qsizetype rowsPerStatement = ledger.database().isServer() ? 3000 : 20;
    const QStringList columns = u"%1, %2"_s.arg(verdictColumns, laterColumns).split(u", "_s);
    QStringList assignments;
    for (const QString &column : columns)
        assignments << u"%1 = v.column%2"_s.arg(column).arg(assignments.size() + 2);
    for (qsizetype start = 0; start < records.size(); start += rowsPerStatement) {
        const QList<PaymentRecord> part = records.mid(start, rowsPerStatement);
        QVariantList values;
        for (const PaymentRecord &record : part) {
            values += QVariantList{record.id,
                                   nameOf(record.status),
                                   record.reason,
                                   record.officer,
                                   record.verdict,
                                   record.advice.label,
                                   record.advice.explanation,
                                   record.paid,
                                   record.release,
                                   int(record.returned)};
        }
        CS_TRY(
            ledger.database().run(u"UPDATE payments SET %1 FROM (VALUES %2) AS v WHERE id = v.column1"_s.arg(
                                      assignments.join(u','), placeholders(part.size(), columns.size() + 1)),
                                  values));
    }
    return {};
}

Result<void> insertUnreadable(Ledger &ledger, EventId source, const QList<UnreadableRow> &rows)
{
    BulkInsert insert(ledger.database(), u"unreadable_rows"_s,
                      u"event_id, position, line, field, value, message"_s);
    int position = 0;
    for (const UnreadableRow &row : rows)
        CS_TRY(insert.add({source, ++position, row.line, row.column, row.value, row.message}));
    return insert.finish();
}

Result<QList<UnreadableRow>> unreadableRows(Database &database, EventId source)
{
    QList<UnreadableRow> rows;
    CS_TRY(database.forEach(
        u"SELECT line, field, value, message FROM unreadable_rows WHERE event_id = ? ORDER BY position"_s,
        {source}, [&](Row row) {
            rows.append({int(row.number()), row.text(), row.text(), row.text()});
        }));
    return rows;
}

QString paymentColumns()
{
    return u"p.%1, %2, %3"_s.arg(readColumns, verdictColumns, laterColumns).replace(u", "_s, u", p."_s);
}

std::optional<PaymentRecord> paymentFrom(Row &row)
{
    PaymentRecord record{.id = row.number(), .batch = row.number()};
    Payment &payment = record.payment;
    payment.line = int(row.number());
    payment.ordinal = int(row.number());
    payment.date = fromIsoDate(row.text());
    payment.vendor = row.text();
    const QVariant amount = row.value();
    const std::optional<Currency> currency = Currency::fromCode(row.text());
    payment.reference = row.text();
    const QString invoiceDate = row.text();
    payment.invoiceDate = fromIsoDate(invoiceDate);
    payment.memo = row.text();
    payment.account = row.text();
    record.sourceText = row.text();
    record.sameAs = row.number();
    const std::optional<Status> status = statusNamed(row.text());
    record.reason = row.text();
    record.officer = row.text();
    record.verdict = row.number();
    record.advice = {row.text(), row.text()};
    record.paid = row.number();
    record.release = row.number();
    record.returned = row.number() != 0;

    if (!currency || !status || amount.typeId() != QMetaType::LongLong || payment.date.isNull() ||
        payment.invoiceDate.isNull() != invoiceDate.isEmpty())
        return std::nullopt;
    payment.amount = {amount.toLongLong(), *currency};
    record.status = *status;
    return record;
}

} // namespace countersign::ledger
