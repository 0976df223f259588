#include "core/intake/table/Evidence.h"

#include "core/intake/values/Characters.h"

namespace countersign::intake {
namespace {

/// One cell against nine or more is a slip, and is listed as unreadable.
bool contradict(const Witnesses &left, const Witnesses &right)
{
    return left && right && std::min(left.count, right.count) * 10 > left.count + right.count;
}

} // namespace

void Witnesses::add(const Cell &cell, int row)
{
    if (count++ == 0) {
        line = row;
        text = tidy(cell.text);
    }
}

void MarkEvidence::add(const WrittenAmount &amount, const Cell &cell, int line)
{
    if (amount.isAmbiguous()) {
        open.add(cell, line);
        m_dollarsWithCommas +=
            amount.sign && amount.sign->groupsWithCommas() && cell.text.find(',') != std::string_view::npos;
    } else if (!amount.withComma) {
        point.add(cell, line);
    } else if (!amount.withPoint) {
        comma.add(cell, line);
    }
}

bool MarkEvidence::isContradictory() const
{
    return contradict(point, comma);
}

QList<QChar> MarkEvidence::candidates() const
{
    if (!isContradictory() && (point || comma))
        return {point.count > comma.count ? u'.' : u','};
    // Nobody writes "$4,000" for four dollars.
    if (!isContradictory() && m_dollarsWithCommas == open.count)
        return {u'.'};
    return {u'.', u','};
}

void OrderEvidence::add(const Cell &cell, int line)
{
    const std::optional<WrittenDate> written = dateIn(cell);
    if (!written || written->form != WrittenDate::Form::Numeric)
        return;
    separator = !numeric || separator == written->separator ? written->separator : QChar();
    numeric.add(cell, line);

    std::array<QDate, 3> dates;
    for (size_t order = 0; order < dates.size(); ++order) {
        const QDate date = dates[order] = written->in(DateOrder(order));
        Range &range = m_ranges[order];
        if (date.isValid()) {
            range.first = range.count++ == 0 ? date : std::min(range.first, date);
            range.last = std::max(range.last, date);
        }
    }
    const QDate asDayFirst = dates[size_t(DateOrder::DayFirst)];
    const QDate asMonthFirst = dates[size_t(DateOrder::MonthFirst)];
    if (asDayFirst != asMonthFirst)
        (asMonthFirst.isNull() ? dayFirst : asDayFirst.isNull() ? monthFirst : open).add(cell, line);
}

bool OrderEvidence::isContradictory() const
{
    return contradict(dayFirst, monthFirst);
}

/// "25/03/26" is rarely meant with the year first. It may be, if that brings the dates closer together.
bool OrderEvidence::couldBeYearFirst() const
{
    const Range &yearFirst = m_ranges[size_t(DateOrder::YearFirst)];
    const Range &usual =
        m_ranges[size_t(monthFirst.count > dayFirst.count ? DateOrder::MonthFirst : DateOrder::DayFirst)];
    if (yearFirst.count == 0 || yearFirst.count < usual.count)
        return false;
    const qint64 spread = yearFirst.first.daysTo(yearFirst.last);
    const qint64 usualSpread = usual.first.daysTo(usual.last);
    return usual.count == 0 || spread < usualSpread || (spread == usualSpread && separator == u'-');
}

QList<DateOrder> OrderEvidence::candidates() const
{
    QList<DateOrder> orders;
    if (isContradictory() || (open && !dayFirst && !monthFirst))
        orders = {DateOrder::DayFirst, DateOrder::MonthFirst};
    else
        orders = {monthFirst.count > dayFirst.count ? DateOrder::MonthFirst : DateOrder::DayFirst};
    if (couldBeYearFirst())
        orders << DateOrder::YearFirst;
    return orders;
}

} // namespace countersign::intake
