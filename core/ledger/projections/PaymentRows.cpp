#include "core/ledger/projections/PaymentRows.h"

#include "core/base/Text.h"
#include "core/ledger/events/JsonColumns.h"
#include "core/ledger/sql/Tables.h"

#include <future>

namespace countersign::ledger {
namespace {

tl::unexpected<Error> missingOrAltered(PaymentId id)
{
    return fail(ErrorCode::Mismatch, Tr::tr("Payment %1 is missing or was altered.").arg(id));
}

Result<std::vector<PaymentRecord>> paymentsBetween(Database &database, PaymentId first, PaymentId last,
                                                   ImportId import)
{
    std::vector<PaymentRecord> records;
    records.reserve(size_t(last - first + 1));
    const auto next = [&] { return first + qint64(records.size()); };
    CS_TRY(database.tryEach(
        u"SELECT %1 FROM payments p WHERE p.id BETWEEN ? AND ? ORDER BY p.id"_s.arg(paymentColumns()),
        {first, last}, [&](Row row) -> Result<void> {
            ImportId stored = 0;
            std::optional<PaymentRecord> record = paymentFrom(row, &stored);
            if (!record || record->id != next() || stored != import)
                return missingOrAltered(next());
            records.push_back(std::move(*record));
            return {};
        }));
    if (next() <= last)
        return missingOrAltered(next());
    return records;
}

} // namespace

QString readColumns()
{
    QString columns = table::payments.columns.toString();
    for (const PaymentDetail &detail : paymentDetails)
        columns += ", "_L1 + QLatin1StringView(detail.name);
    return columns;
}

void addReadColumns(Rows &rows, const PaymentRecord &record, ImportId import)
{
    const Payment &payment = record.payment;
    rows << record.id << record.batch << import << payment.line << payment.ordinal << isoDate(payment.date)
         << payment.vendor << payment.amount.minorUnits << payment.amount.currency.code() << payment.reference
         << isoDate(payment.invoiceDate) << payment.memo << payment.account.text() << record.sourceText
         << record.sameAs << payment.rowHash << listedText(payment);
    for (const PaymentDetail &detail : paymentDetails)
        rows << payment.*detail.text;
}

PaymentState stateOf(const PaymentRecord &record)
{
    return {record.status, record.reason, record.officer, record.verdict,
            record.advice, record.paid,   record.release, record.returned};
}

QVariantList valuesOf(const PaymentState &state)
{
    return {nameOf(state.status),     state.reason, state.officer, state.verdict,         state.advice.label,
            state.advice.explanation, state.paid,   state.release, qint64(state.returned)};
}

std::optional<PaymentState> stateFrom(Row &row)
{
    const std::optional<Status> status = statusNamed(row.text());
    PaymentState state{status.value_or(Status::Held), row.text(),   row.text(),   row.number(),
                       {row.text(), row.text()},      row.number(), row.number(), row.number() != 0};
    return status ? std::optional(std::move(state)) : std::nullopt;
}

QString paymentColumns()
{
    return u"p.%1, %2"_s.arg(readColumns(), table::payments.changing).replace(u", "_s, u", p."_s);
}

std::optional<PaymentRecord> paymentFrom(Row &row, ImportId *import)
{
    std::optional<PaymentRecord> read(std::in_place);
    PaymentRecord &record = *read;
    record.id = row.number();
    record.batch = row.number();
    if (const ImportId stored = row.number(); import)
        *import = stored;
    Payment &payment = record.payment;
    payment.line = int(row.number());
    payment.ordinal = int(row.number());
    payment.date = fromIsoDate(row.text());
    payment.vendor = row.text();
    const QVariant amount = row.value();
    const std::optional<Currency> currency = Currency::fromCode(row.text());
    payment.amount = {amount.toLongLong(), currency.value_or(Currency())};
    payment.reference = row.text();
    const QString invoiceDate = row.text();
    payment.invoiceDate = fromIsoDate(invoiceDate);
    payment.memo = row.text();
    payment.account = BankAccount(row.text());
    record.sourceText = row.text();
    record.sameAs = row.number();
    payment.rowHash = row.text();
    const bool hasListed = takeListed(payment, row.text());
    for (const PaymentDetail &detail : paymentDetails)
        payment.*detail.text = row.text();

    std::optional<PaymentState> state = stateFrom(row);
    if (!currency || !state || !hasListed || amount.typeId() != QMetaType::LongLong ||
        payment.date.isNull() || payment.invoiceDate.isNull() != invoiceDate.isEmpty()) {
        read.reset();
        return read;
    }
    record.status = state->status;
    record.reason = std::move(state->reason);
    record.officer = std::move(state->officer);
    record.verdict = state->verdict;
    record.advice = std::move(state->advice);
    record.paid = state->paid;
    record.release = state->release;
    record.returned = state->returned;
    return read;
}

std::optional<Finding> findingFrom(Row &row)
{
    const std::optional<FindingKind> kind = findingKindNamed(row.text());
    const std::optional<Outcome> outcome = outcomeNamed(row.text());
    if (!kind || !outcome)
        return std::nullopt;
    const QString text = row.text();
    Finding finding{*kind, *outcome, messageFrom(text, row.text()), int(row.number())};
    for (const QString &id : row.text().split(u',', Qt::SkipEmptyParts))
        finding.related << id.toLongLong();
    finding.differing = row.text().split(u',', Qt::SkipEmptyParts);
    finding.routine = row.number() != 0;
    finding.lasting = row.number() != 0;
    return finding;
}

Result<void> insertUnreadable(Database &database, EventId source, const QList<UnreadableRow> &rows)
{
    Rows values;
    int position = 0;
    for (const UnreadableRow &row : rows)
        values << source << ++position << row.line << row.column << row.value << row.message.text()
               << wordingText(row.message);
    return database.insert(table::unreadableRows.name, table::unreadableRows.columns, values);
}

Result<QList<UnreadableRow>> unreadableRows(Database &database, EventId source)
{
    QList<UnreadableRow> rows;
    CS_TRY(database.tryEach(
        u"SELECT line, field, value, message, wording FROM unreadable_rows WHERE event_id = ? ORDER BY position"_s,
        {source}, [&](Row row) -> Result<void> {
            UnreadableRow &read = rows.emplace_back(UnreadableRow{int(row.number()), row.text(), row.text()});
            const std::array texts{row.text(), row.text()};
            read.message = messageFrom(texts[0], texts[1]);
            if (wordingText(read.message) != texts[1])
                return fail(ErrorCode::Mismatch,
                            Tr::tr("The unreadable rows of event %1 were altered.").arg(source));
            return {};
        }));
    return rows;
}

Result<void> readSealedRows(Database &database, const SealedRows &rows, qsizetype count,
                            const std::function<Result<void>(std::span<const PaymentRecord>)> &visit)
{
    const PaymentId last = rows.seal.first + rows.seal.count - 1;
    Seal seal;
    const auto digest = [&](const std::vector<PaymentRecord> &records) {
        auto visiting = std::async(std::launch::async, [&] { return visit(records); });
        for (const PaymentRecord &record : records)
            seal << record;
        return visiting.get();
    };
    // The database keeps one core busy.
    std::future<Result<void>> digesting;
    for (PaymentId first = rows.seal.first; first <= last; first += count) {
        CS_LET(records, paymentsBetween(database, first, std::min(last, first + count - 1), rows.import));
        if (digesting.valid())
            CS_TRY(digesting.get());
        digesting = std::async(std::launch::async, digest, std::move(records));
    }
    CS_TRY(digesting.get());
    if (seal.finish() == rows.seal.sha256)
        return {};
    return fail(ErrorCode::Mismatch,
                Tr::tr("One of the payments %1 to %2 was altered since event %3 sealed them.")
                    .arg(rows.seal.first)
                    .arg(last)
                    .arg(rows.event));
}

} // namespace countersign::ledger
