#include "core/review/browsing/Overviews.h"

#include "core/base/Text.h"
#include "core/ledger/records/OverviewQueries.h"
#include "core/ledger/records/PaymentQueries.h"
#include "core/ledger/records/Recoveries.h"

#include <QMap>

namespace countersign::review {
namespace {

/// The finest that gives no more than about three dozen steps.
Grain grainFor(qint64 days)
{
    return days <= 31          ? Grain::Day
           : days <= 26 * 7LL  ? Grain::Week
           : days <= 3 * 365LL ? Grain::Month
                               : Grain::Year;
}

Period stepAround(QDate date, Grain grain)
{
    if (grain == Grain::Day)
        return {date, date};
    if (grain == Grain::Week)
        return {date.addDays(Qt::Monday - date.dayOfWeek()), date.addDays(Qt::Sunday - date.dayOfWeek())};
    if (grain == Grain::Month)
        return {date.addDays(1 - date.day()), date.addDays(date.daysInMonth() - date.day())};
    return {QDate(date.year(), 1, 1), QDate(date.year(), 12, 31)};
}

void addVerdicts(Overview &overview, const QList<ledger::DayTotal> &days)
{
    if (days.isEmpty())
        return;
    overview.grain = grainFor(days.first().date.daysTo(days.last().date) + 1);
    QList<VerdictCounts> &steps = overview.verdicts;
    for (const ledger::DayTotal &day : days) {
        while (steps.isEmpty() || steps.last().period.to < day.date) {
            // Empty years are left out, or one mistyped date would add hundreds.
            const bool jumps = steps.isEmpty() || overview.grain == Grain::Year;
            steps.append({stepAround(jumps ? day.date : steps.last().period.to.addDays(1), overview.grain)});
            steps.last().period.by = overview.period.by;
            steps.last().period.entity = overview.period.entity;
        }
        if (day.haveComeBack)
            continue;
        VerdictCounts &step = steps.last();
        (day.status == Status::Approved ? step.approved
         : day.status == Status::Held   ? step.held
                                        : step.rejected) += day.payments;
    }
    if (overview.period.from.isValid())
        steps.first().period.from = qMax(steps.first().period.from, overview.period.from);
    if (overview.period.to.isValid())
        steps.last().period.to = qMin(steps.last().period.to, overview.period.to);
}

void addTallies(Overview &overview, const QList<ledger::DayTotal> &days)
{
    QMap<Currency, int> payments;
    for (const ledger::DayTotal &day : days) {
        payments[day.sum.currency] += day.payments;
        const auto addTo = [&](Tally &tally) {
            tally.count += day.payments;
            tally.totals.add(day.sum);
        };
        addTo(overview.checked);
        // What came back is not approved, or a debt that is paid again would count twice.
        addTo(day.haveComeBack                 ? overview.cameBack
              : day.status == Status::Approved ? overview.approved
              : day.status == Status::Held     ? overview.held
              : day.arePaidAnyway              ? overview.paidAnyway
                                               : overview.stopped);
    }
    overview.currencies = payments.keys();
    std::ranges::stable_sort(overview.currencies, std::greater(),
                             [&](Currency currency) { return payments.value(currency); });
}

/// By the duplicate's own date, or by the day of the case's last step.
Result<void> addRecovered(ledger::Ledger &ledger, Overview &overview)
{
    CS_LET(cases, ledger::recoveryCases(ledger));
    const Period &period = overview.period;
    for (const RecoveryCase &one : std::as_const(cases)) {
        const QDate day =
            period.by == DateOf::Payment ? one.duplicate.payment.date : one.time.toLocalTime().date();
        if (one.recovered.minorUnits == 0 || !period.hasDay(day) ||
            !period.hasEntity(one.duplicate.payment.entity))
            continue;
        overview.recovered.add(one.recovered);
        if (!overview.currencies.contains(one.recovered.currency))
            overview.currencies << one.recovered.currency;
    }
    return {};
}

Result<Overview> surveyPeriod(Session &session, const Period &period)
{
    Overview overview{period};
    const auto load = [&](auto &into, auto query) -> Result<void> {
        if (session.stop.stop_requested())
            return cancelled();
        return query(session.ledger, period).map([&](const auto &rows) { into = rows; });
    };
    QList<ledger::DayTotal> days;
    CS_TRY(load(days, ledger::dayTotals));
    addTallies(overview, days);
    addVerdicts(overview, days);
    CS_TRY(addRecovered(session.ledger, overview));
    CS_TRY(load(overview.vendors, ledger::topVendors));
    CS_TRY(load(overview.labels, ledger::topLabels));
    CS_TRY(load(overview.agent, ledger::agentRecord));
    CS_TRY(load(overview.checks, ledger::checkRecords));
    std::ranges::stable_sort(overview.checks, std::greater(), [](const CheckRecord &check) {
        return std::pair(check.isNoisy(), check.flagged);
    });
    return overview;
}

} // namespace

Future<Overview> overview(Workspace &workspace, const Period &period, std::stop_token stop)
{
    return workspace.readAtLength<Overview>(
        [period](Session &session) { return surveyPeriod(session, period); }, std::move(stop));
}

Future<QList<PaymentRecord>> paymentsInSlice(Workspace &workspace, const Slice &slice, PaymentId before,
                                             int limit)
{
    return workspace.readAtLength<QList<PaymentRecord>>(
        [=](Session &session) -> Result<QList<PaymentRecord>> {
            CS_LET(ids, ledger::idsInSlice(session.ledger, slice, before, limit));
            return ledger::paymentsWithIds(session.ledger, ids);
        });
}

} // namespace countersign::review
