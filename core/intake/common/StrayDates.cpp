#include "core/intake/common/StrayDates.h"

#include "core/base/Message.h"
#include "core/base/Text.h"

#include <algorithm>

namespace countersign::intake {
namespace {

/// A wrong digit for the decade is further off than this.
constexpr int mostYearsFromRun = 8;
/// A run of long ago may be tried out, but none is from before this.
constexpr int mostYearsAgo = 25;

bool areYearsApart(QDate one, QDate other, int years)
{
    constexpr qint64 daysInYear = 365;
    return qAbs(one.daysTo(other)) > years * daysInYear;
}

/// Of two in the middle, the one nearer to today.
QDate middleOf(std::vector<QDate> dates, QDate today)
{
    std::ranges::sort(dates);
    const QDate lower = dates[(dates.size() - 1) / 2];
    const QDate upper = dates[dates.size() / 2];
    return qAbs(lower.daysTo(today)) < qAbs(upper.daysTo(today)) ? lower : upper;
}

} // namespace

QList<Doubt> strayDatesIn(const Reading &reading, const ReadOptions &options)
{
    // History spans years by its nature.
    if (options.purpose != Purpose::Batch)
        return {};
    const QDate today = options.date;
    const auto isPlausible = [&](QDate date) {
        return today.isNull() || !areYearsApart(date, today, date < today ? mostYearsAgo : mostYearsFromRun);
    };
    std::vector<QDate> plausible;
    for (const Payment &payment : reading.payments) {
        if (isPlausible(payment.date))
            plausible.push_back(payment.date);
    }
    const QDate middle = plausible.empty() ? today : middleOf(std::move(plausible), today);
    QList<Doubt> doubts;
    for (const Payment &payment : reading.payments) {
        if (areYearsApart(payment.date, middle, mostYearsFromRun))
            doubts.append({payment.ordinal,
                           Message::tr("The date %1 is many years from the time of this run", "stray_date")
                               .arg(payment.date)});
        else if (payment.invoiceDate.isValid() &&
                 areYearsApart(payment.invoiceDate, middle,
                               payment.invoiceDate < middle ? mostYearsAgo : mostYearsFromRun))
            doubts.append(
                {payment.ordinal, Message::tr("The invoice date %1 is many years from the time of this run",
                                              "stray_invoice_date")
                                      .arg(payment.invoiceDate)});
    }
    return doubts;
}

} // namespace countersign::intake
