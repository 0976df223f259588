#include "core/ledger/projections/PaymentRows.h"

#include "core/base/SecondCore.h"
#include "core/base/Text.h"
#include "core/ledger/events/JsonColumns.h"
#include "core/ledger/sql/FetchedRows.h"
#include "core/ledger/sql/Tables.h"

namespace countersign::ledger {
namespace {

tl::unexpected<Error> missingOrAltered(PaymentId id)
{
    return fail(ErrorCode::Mismatch, Tr::tr("Payment %1 is missing or was altered.").arg(id));
}

} // namespace

void addReadColumns(Rows &rows, const Payment &payment, const PaymentPlace &place, const QString &sourceText,
                    const ChangedValues &changed)
{
    rows << place.id << place.batch << place.import << payment.line << payment.ordinal
         << isoDate(payment.date) << payment.vendor << payment.amount.minorUnits
         << payment.amount.currency.code() << payment.reference << isoDate(payment.invoiceDate)
         << payment.memo << payment.account.text() << sourceText << place.sameAs << payment.rowHash
         << listedText(payment, changed);
    for (const PaymentDetail &detail : paymentDetails)
        rows << payment.*detail.text;
}

void addReadColumns(Rows &rows, const PaymentRecord &record)
{
    addReadColumns(rows, record.payment, {record.id, record.batch, 0, record.sameAs}, record.sourceText,
                   record.changed);
}

PaymentState stateOf(const PaymentRecord &record)
{
    return {record.status, record.reason,  record.officer,  record.verdict, record.advice,
            record.paid,   record.release, record.returned, record.lacks,   record.bank};
}

QVariantList valuesOf(const PaymentState &state)
{
    QVariantList values;
    addState(values, state);
    return values;
}

std::optional<PaymentState> stateFrom(Row &row)
{
    const std::optional<Status> status = statusNamed(row.text());
    PaymentState state{status.value_or(Status::Held),    row.text(),   row.text(),   row.number(),
                       {row.text(), row.text()},         row.number(), row.number(), row.number() != 0,
                       Lacks::fromInt(int(row.number()))};
    const QString concern = row.text();
    const QString recommended = row.text();
    state.advice.concern = concernNamed(concern);
    state.advice.recommended = recommendedNamed(recommended);
    state.advice.reasonToRecommend = row.text();
    const std::optional<BankState> atBank = bankStateNamed(row.text());
    state.bank = {atBank.value_or(BankState::Unheard), row.number()};
    const bool isKnown = status && atBank && nameOf(state.advice.concern) == concern &&
                         nameOf(state.advice.recommended) == recommended;
    return isKnown ? std::optional(std::move(state)) : std::nullopt;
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
    const bool hasListed = takeListed(record, row.text());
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
    record.lacks = state->lacks;
    record.bank = state->bank;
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
               << wordingText(row.message) << row.text;
    return database.insert(table::unreadableRows.name, table::unreadableRows.columns, values);
}

Result<QList<UnreadableRow>> unreadableRows(Database &database, EventId source)
{
    QList<UnreadableRow> rows;
    CS_TRY(database.tryEach(
        u"SELECT line, field, value, message, wording, row_text FROM unreadable_rows WHERE event_id = ? ORDER BY position"_s,
        {source}, [&](Row row) -> Result<void> {
            UnreadableRow &read = rows.emplace_back(UnreadableRow{int(row.number()), row.text(), row.text()});
            const std::array texts{row.text(), row.text()};
            read.message = messageFrom(texts[0], texts[1]);
            read.text = row.text();
            if (wordingText(read.message) != texts[1])
                return fail(ErrorCode::Mismatch,
                            Tr::tr("The unreadable rows of event %1 were altered.").arg(source));
            return {};
        }));
    return rows;
}

Result<void> readSealedRows(Database &database, const SealedRows &rows,
                            const std::function<Result<void>(const PaymentRecord &)> &visit)
{
    constexpr qsizetype rowsAtOnce = 2048;
    const PaymentId last = rows.seal.first + rows.seal.count - 1;
    PaymentId next = rows.seal.first;
    const auto decode = [&](Row row) -> Result<void> {
        ImportId import = 0;
        const std::optional<PaymentRecord> record = paymentFrom(row, &import);
        if (!record || record->id != next || import != rows.import)
            return missingOrAltered(next);
        ++next;
        return visit(*record);
    };
    // A range at a time, since a server sends all that is asked for at once.
    CS_LET(range,
           database.prepare(u"SELECT %1 FROM payments p WHERE p.id BETWEEN ? AND ? ORDER BY p.id"_s.arg(
               paymentColumns())));
    Seal seal;
    SecondCore decoding;
    for (PaymentId first = rows.seal.first; first <= last; first += rowsAtOnce) {
        const qint64 count = std::min<qint64>(rowsAtOnce, last - first + 1);
        CS_TRY(range.run({first, first + count - 1}));
        CS_LET(fetched, FetchedRows::from(range, count));
        seal.addPayments(fetched.rows(), fetched.width());
        CS_TRY(decoding.start([&decode, part = std::move(fetched)] { return part.tryEach(decode); }));
    }
    CS_TRY(decoding.finish());
    if (next <= last)
        return missingOrAltered(next);
    if (seal.finish() == rows.seal.sha256)
        return {};
    return fail(ErrorCode::Mismatch,
                Tr::tr("One of the payments %1 to %2 was altered since event %3 sealed them.")
                    .arg(rows.seal.first)
                    .arg(last)
                    .arg(rows.event));
}

} // namespace countersign::ledger
