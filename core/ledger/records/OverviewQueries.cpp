#include "core/ledger/records/OverviewQueries.h"

#include "core/base/Int128.h"
#include "core/base/Json.h"
#include "core/base/Text.h"
#include "core/ledger/events/Bodies.h"
#include "core/ledger/records/CountedLines.h"

namespace countersign::ledger {
namespace {

/// A finding `f` of the payment `p` that stopped it. Waiting for the model or for a second person is no
/// suspicion that an officer could share.
constexpr QStringView stopsPayment =
    u"f.event_id = p.verdict_id AND f.outcome <> 'note' "
    "AND f.kind NOT IN ('model_unavailable', 'second_approval', 'officers_hold')";

/// ReleaseFate::CameBack, as BankWord::fate() gives it.
constexpr QStringView hasComeBack =
    u"(p.at_bank IN ('rejected', 'returned') OR (p.returned <> 0 AND p.at_bank <> 'disputed'))";

QString conditionOf(Response response)
{
    if (response == Response::Agreed)
        return u"p.status = 'rejected' AND (p.officer <> '' OR f.outcome = 'rejected')"_s;
    return response == Response::Disagreed ? u"p.status = 'approved' AND p.officer <> ''"_s
                                           : u"p.status = 'held'"_s;
}

QString conditionOf(AgentOutcome outcome)
{
    const auto has = [](QStringView kind) {
        return u"EXISTS (SELECT 1 FROM findings f WHERE %1 AND f.kind %2 'model_concern')"_s.arg(stopsPayment,
                                                                                                 kind);
    };
    if (outcome == AgentOutcome::CaughtAlone)
        return u"p.status = 'rejected' AND %1 AND NOT %2"_s.arg(has(u"="), has(u"<>"));
    const QString advised =
        u"CASE WHEN p.recommended = 'approve' THEN 'approved' WHEN p.recommended = 'reject' OR %1 THEN 'rejected' END"_s
            .arg(has(u"="));
    return u"p.officer <> '' AND p.status <> 'held' AND p.status %1 %2"_s.arg(
        outcome == AgentOutcome::Agreed ? "="_L1 : "<>"_L1, advised);
}

Result<LineCondition> linesOf(Ledger &ledger, const Slice &slice)
{
    CS_LET(lines, countedLines(ledger, slice.period));
    if (slice.status)
        lines.add(u"p.status = ?"_s, nameOf(*slice.status));
    if (slice.status == Status::Approved)
        lines.sql += u" AND NOT %1"_s.arg(hasComeBack);
    if (slice.currency)
        lines.add(u"p.currency = ?"_s, slice.currency->code());
    if (slice.vendor)
        lines.add(u"lower(p.vendor) = lower(?)"_s, *slice.vendor);
    if (slice.label)
        lines.add(u"lower(p.label) = lower(?)"_s, *slice.label);
    if (slice.onlyUnpaid)
        lines.sql += " AND p.paid_in = 0"_L1;
    if (slice.agent)
        lines.sql += " AND "_L1 + conditionOf(*slice.agent);
    if (slice.check) {
        const QString response = slice.response ? " AND "_L1 + conditionOf(*slice.response) : QString();
        lines.add(
            u"EXISTS (SELECT 1 FROM findings f WHERE %1 AND f.kind = ?%2)"_s.arg(stopsPayment, response),
            nameOf(*slice.check));
    }
    return lines;
}

/// SQLite adds in 64 bits, so amounts are added in two parts: the whole multiples of this, and the rests.
constexpr qint64 upperUnit = 1'000'000'000;

/// Two columns. The rests' own carry goes to the upper part, by which sums can then be ordered.
QString sumInTwoParts()
{
    return u"CAST(sum(p.amount_minor / %1) AS BIGINT) + CAST(sum(p.amount_minor % %1) AS BIGINT) / %1 "
           "AS upper_part, CAST(sum(p.amount_minor % %1) AS BIGINT) % %1 AS lower_part"_s.arg(upperUnit);
}

/// From the next three columns: the currency, and the two parts.
Sum sumFrom(Row &row)
{
    Sum sum(Money{0, Currency::fromCode(row.text()).value_or(Currency())});
    sum.minorUnits = Int128(row.number()) * upperUnit;
    sum.minorUnits += row.number();
    return sum;
}

Result<QList<Ranked>> topBy(Ledger &ledger, QStringView column, const Period &period)
{
    CS_LET(filter, countedLines(ledger, period));
    const QString sql =
        u"SELECT name, currency, upper_part, lower_part, payments, rejected FROM ("
        "SELECT sums.*, row_number() OVER (PARTITION BY currency "
        "ORDER BY upper_part - CASE WHEN lower_part < 0 THEN 1 ELSE 0 END DESC, "
        "(lower_part + %4) % %4 DESC, name) AS place FROM ("
        "SELECT min(p.%1) AS name, p.currency AS currency, %3, "
        "count(*) AS payments, count(CASE WHEN p.status = 'rejected' THEN 1 END) AS rejected "
        "FROM payments p WHERE %2 AND p.%1 <> '' GROUP BY lower(p.%1), p.currency) sums) ranked "
        "WHERE place <= ? ORDER BY currency, place"_s.arg(column, filter.sql, sumInTwoParts(),
                                                          QString::number(upperUnit));
    QList<Ranked> ranked;
    CS_TRY(
        ledger.database().forEach(sql, filter.arguments + QVariantList{Overview::mostRanked}, [&](Row row) {
            ranked.append({row.text(), sumFrom(row), int(row.number()), int(row.number())});
        }));
    return ranked;
}

} // namespace

Result<QList<DayTotal>> dayTotals(Ledger &ledger, const Period &period)
{
    CS_LET(filter, countedLines(ledger, period));
    // To the minute, since only the caller's time zone says on which day a time falls.
    const QString when =
        period.by == DateOf::Verdict ? u"substr(%1, 1, 16)"_s.arg(decidingTime()) : u"p.date"_s;
    const auto dayOf = [&](const QString &text) {
        return period.by == DateOf::Verdict
                   ? QDateTime::fromString(text + u'Z', Qt::ISODate).toLocalTime().date()
                   : fromIsoDate(text);
    };
    QList<DayTotal> totals;
    CS_TRY(ledger.database().forEach(
        u"SELECT %1, p.status, p.currency, %2, count(*), CASE WHEN p.status = 'rejected' AND p.paid_in <> 0 "
        "THEN 1 ELSE 0 END, CASE WHEN p.status = 'approved' AND %4 THEN 1 ELSE 0 END "
        "FROM payments p WHERE %3 GROUP BY 1, 2, 3, 7, 8 ORDER BY 1"_s.arg(when, sumInTwoParts(), filter.sql,
                                                                           hasComeBack),
        filter.arguments, [&](Row row) {
            totals.append({dayOf(row.text()), statusNamed(row.text()).value_or(Status::Held), sumFrom(row),
                           int(row.number()), row.number() != 0, row.number() != 0});
        }));
    return totals;
}

Result<QList<Ranked>> topVendors(Ledger &ledger, const Period &period)
{
    return topBy(ledger, u"vendor", period);
}

Result<QList<Ranked>> topLabels(Ledger &ledger, const Period &period)
{
    return topBy(ledger, u"label", period);
}

Result<QList<CheckRecord>> checkRecords(Ledger &ledger, const Period &period)
{
    CS_LET(filter, countedLines(ledger, period));
    QString counts = u"count(DISTINCT p.id)"_s;
    for (const Response response : {Response::Agreed, Response::Disagreed, Response::Waiting})
        counts += u", count(DISTINCT CASE WHEN %1 THEN p.id END)"_s.arg(conditionOf(response));
    QList<CheckRecord> records;
    CS_TRY(ledger.database().forEach(
        u"SELECT f.kind, %1 FROM findings f CROSS JOIN payments p WHERE p.id = f.payment_id AND %2 AND %3 "
        "GROUP BY f.kind ORDER BY f.kind"_s.arg(counts, stopsPayment, filter.sql),
        filter.arguments, [&](Row row) {
            if (const std::optional<FindingKind> kind = findingKindNamed(row.text()))
                records.append(
                    {*kind, int(row.number()), int(row.number()), int(row.number()), int(row.number())});
        }));
    return records;
}

Result<AgentRecord> agentRecord(Ledger &ledger, const Period &period)
{
    AgentRecord record;
    CS_LET(exchanges, ledger.eventsOfKind(event::exchange));
    if (exchanges.isEmpty())
        return record;
    CS_LET(filter, countedLines(ledger, period));
    QSet<BatchId> batches;
    CS_TRY(ledger.database().forEach(
        u"SELECT p.batch_id, count(nullif(p.label || p.advice, '')), count(CASE WHEN %1 THEN 1 END), "
        "count(CASE WHEN %2 THEN 1 END) FROM payments p WHERE %3 GROUP BY p.batch_id"_s.arg(
            conditionOf(AgentOutcome::Agreed), conditionOf(AgentOutcome::Disagreed), filter.sql),
        filter.arguments, [&](Row row) {
            batches << row.number();
            for (int *count : {&record.assessed, &record.agreed, &record.disagreed})
                *count += int(row.number());
        }));
    CS_LET(caught, linesOf(ledger, {.period = period, .agent = AgentOutcome::CaughtAlone}));
    CS_TRY(ledger.database().forEach(
        u"SELECT p.currency, %1, count(*) FROM payments p WHERE %2 GROUP BY p.currency"_s.arg(sumInTwoParts(),
                                                                                              caught.sql),
        caught.arguments, [&](Row row) {
            record.caughtAlone.totals.add(sumFrom(row));
            record.caughtAlone.count += int(row.number());
        }));
    for (const Event &exchange : std::as_const(exchanges)) {
        const Json payload =
            batches.contains(exchange.batch) || (period.isAllTime() && period.entity.isEmpty())
                ? payloadOf(exchange)
                : Json();
        record.inputTokens += numberAt(payload, "input_tokens");
        record.outputTokens += numberAt(payload, "output_tokens");
    }
    return record;
}

Result<QList<PaymentId>> idsInSlice(Ledger &ledger, const Slice &slice, PaymentId before, int limit)
{
    CS_LET(filter, linesOf(ledger, slice));
    if (before != 0)
        filter.add(u"p.id < ?"_s, before);
    QList<PaymentId> ids;
    CS_TRY(ledger.database().forEach(
        u"SELECT p.id FROM payments p WHERE %1 ORDER BY p.id DESC LIMIT ?"_s.arg(filter.sql),
        filter.arguments + QVariantList{limit}, [&](Row row) { ids << row.number(); }));
    return ids;
}

Result<QList<Currency>> currenciesInUse(Ledger &ledger)
{
    QList<Currency> currencies;
    CS_TRY(ledger.database().forEach(u"SELECT DISTINCT currency FROM ledger_payments"_s, {}, [&](Row row) {
        currencies << Currency::fromCode(row.text()).value_or(Currency());
    }));
    std::ranges::sort(currencies);
    return currencies;
}

} // namespace countersign::ledger
