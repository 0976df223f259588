#include "core/intake/table/NewTotals.h"

#include "core/base/Int128.h"
#include "core/intake/table/CellValues.h"
#include "core/intake/table/Remarks.h"
#include "core/intake/values/Characters.h"

#include <QRegularExpression>

#include <algorithm>

namespace countersign::intake {
namespace {

using namespace Qt::StringLiterals;

constexpr int places = 3;
constexpr qint64 one = 1000;

/// The figure with the currency, grouping and decimals of the one that it replaces.
std::string writtenLike(const Cell &old, Int128 figure, QChar mark)
{
    static const QRegularExpression parts(uR"(^(\D*)(\d(?:.*\d)?)(\D*)$)"_s);
    static const QRegularExpression signs(uR"([-−()]| ?[CD]R$)"_s);
    static const QRegularExpression separators(uR"([.,'’ \x{A0}\x{202F}])"_s);
    mark = old.kind == Cell::Kind::Number ? u'.' : mark;
    const QRegularExpressionMatch match = parts.match(toQString(old.text));
    const QString oldDigits = match.captured(2);
    const Int128 size = figure < 0 ? -figure : figure;

    QString whole = QString::number(qint64(size / one));
    const QString separator = separators.match(oldDigits.section(mark, 0, 0)).captured();
    for (qsizetype i = whole.size() - 3; i > 0; i -= 3)
        whole.insert(i, separator);
    QString fraction = QString::number(int(size % one)).rightJustified(places, u'0');
    while (fraction.endsWith(u'0') && fraction.size() > oldDigits.section(mark, 1).size())
        fraction.chop(1);
    const QString digits = fraction.isEmpty() ? whole : whole + mark + fraction;

    const bool keepsSign = (figure < 0) == (thousandthsIn(old, mark).value_or(0) < 0);
    if (keepsSign && !match.captured(3).startsWith(mark))
        return (match.captured(1) + digits + match.captured(3)).toStdString();
    return ((figure < 0 ? u"-"_s : QString()) + match.captured(1).remove(signs) + digits +
            match.captured(3).remove(signs).remove(mark))
        .toStdString();
}

} // namespace

void NewTotals::Series::add(Int128 value, bool isApproved)
{
    all.push_back(all.back() + value);
    approved.push_back(approved.back() + (isApproved ? value : 0));
}

Result<NewTotals> NewTotals::of(const Selection &selection)
{
    const Examination &examination = selection.examination;
    NewTotals totals(selection);
    totals.m_isEmptied.resize(examination.roles.size());
    if (std::ranges::count(examination.roles, RowRole::Total) == 0 &&
        examination.table->traits.remarks.isEmpty())
        return totals;
    CS_TRY(totals.sumUp());

    size_t index = 0;
    size_t afterTotal = 0;
    size_t afterSection = 0;
    CS_TRY(examination.table->forEachRow([&](const Row &row) {
        if (examination.roles[index] == RowRole::Total) {
            totals.restate(
                row, index,
                {{afterTotal, index}, {afterSection, index}, {0, index}, {0, examination.roles.size()}});
            if (totals.m_count.all[afterTotal] == totals.m_count.all[index])
                afterSection = index;
            afterTotal = index;
        }
        ++index;
        return true;
    }));
    return totals;
}

Result<void> NewTotals::sumUp()
{
    const Examination &examination = m_selection->examination;
    const QChar mark = *examination.settled.decimalMark;
    size_t index = 0;
    CS_TRY(examination.table->forEachRow([&](const Row &row) {
        for (int column = 0; examination.roles[index] == RowRole::Total && column < std::ssize(row.cells);
             ++column) {
            if (thousandthsIn(row.at(column), mark))
                m_columns[column];
        }
        ++index;
        return true;
    }));
    for (const Sum &sum : examination.preview.reading->totals.sums())
        m_currencies[sum.currency];

    index = 0;
    auto payment = examination.preview.reading->payments.begin();
    const int sign = examination.settled.outgoing == Sign::Negative ? -1 : 1;
    return examination.table->forEachRow([&](const Row &row) {
        const RowRole role = examination.roles[index];
        const bool isApproved = m_selection->isApproved[index++];
        const bool counts = role == RowRole::Payment || role == RowRole::Unreadable;
        const Money money = role == RowRole::Payment ? (payment++)->amount : Money();
        const Int128 value = Int128(sign) * money.minorUnits * (one / money.currency.scale());
        for (auto &[column, series] : m_columns)
            series.add(counts ? thousandthsIn(row.at(column), mark).value_or(0) : 0, isApproved);
        for (auto &[currency, series] : m_currencies)
            series.add(currency == money.currency ? value : 0, isApproved);
        m_money.add(value, isApproved);
        m_count.add(counts ? one : 0, isApproved);
        return true;
    });
}

std::optional<std::pair<Int128, NewTotals::Scope>> NewTotals::match(Int128 figure, int column,
                                                                    const std::vector<Scope> &scopes) const
{
    std::vector<const Series *> candidates{&m_columns.at(column), &m_money};
    for (const auto &[currency, series] : m_currencies)
        candidates.push_back(&series);
    if (!isMoneyColumn(column))
        candidates.push_back(&m_count);
    for (const Series *series : candidates) {
        for (const Scope &scope : scopes) {
            if (m_count.all[scope.end] != m_count.all[scope.first] &&
                series->all[scope.end] - series->all[scope.first] == figure)
                return std::pair(series->approved[scope.end] - series->approved[scope.first], scope);
        }
    }
    return std::nullopt;
}

void NewTotals::restate(const Row &row, size_t index, const std::vector<Scope> &scopes)
{
    const QChar mark = *m_selection->examination.settled.decimalMark;
    for (int column = 0; column < std::ssize(row.cells); ++column) {
        const std::optional<qint64> figure = thousandthsIn(row.at(column), mark);
        auto found = figure ? match(*figure, column, scopes) : std::nullopt;
        // A total that was wrong becomes the right one.
        if (figure && !found && isMoneyColumn(column))
            found = {m_columns.at(column).approved.back(), scopes.back()};
        if (!found)
            continue;
        const auto &[value, scope] = *found;
        if (value != *figure)
            m_cells[index][column] = writtenLike(row.at(column), value, mark);
        if (m_count.approved[scope.end] == m_count.approved[scope.first])
            m_isEmptied[index] = true;
    }
}

bool NewTotals::isMoneyColumn(int column) const
{
    return std::ranges::any_of(std::array{Field::Amount, Field::Debit, Field::Credit}, [&](Field field) {
        return m_selection->examination.settled.columns.value(field).toInt() == column + 1;
    });
}

bool NewTotals::dropsRow(size_t row) const
{
    const bool isTotal = m_selection->examination.roles[row] == RowRole::Total;
    return m_selection->leavesOut(row) || m_isEmptied[row] || (isTotal && !m_selection->keepsTotals);
}

std::map<int, std::string> NewTotals::cellsOf(size_t row) const
{
    const auto found = m_cells.find(row);
    return found == m_cells.end() ? std::map<int, std::string>() : found->second;
}

std::optional<std::string> NewTotals::textOf(const Remark &remark) const
{
    const Cell cell{remark.text, remark.isNumber ? Cell::Kind::Number : Cell::Kind::Text};
    const QChar mark = thousandthsIn(cell, u'.') ? u'.' : u',';
    const std::optional<qint64> figure = thousandthsIn(cell, mark);
    if (!figure || (!statesCount(remark) && !statesTotal(remark)))
        return std::nullopt;
    // "total" is also a common name for the count.
    const bool isCount =
        statesCount(remark) || (*figure == m_count.all.back() && *figure != m_money.all.back());
    return writtenLike(cell, (isCount ? m_count : m_money).approved.back(), mark);
}

} // namespace countersign::intake
