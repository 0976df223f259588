#include "core/intake/common/OwnTotals.h"

#include "core/base/Int128.h"
#include "core/base/Message.h"
#include "core/base/Text.h"

#include <QRegularExpression>

namespace countersign::intake {
namespace {

/// A total seldom names its currency, and a spreadsheet adds a column up whatever its currencies are.
bool isSumOf(const Money &total, const Totals &sums)
{
    Int128 together = 0;
    for (const Sum &sum : sums.sums()) {
        if (sum.minorUnits * total.currency.scale() == Int128(total.minorUnits) * sum.currency.scale())
            return true;
        together += sum.minorUnits;
    }
    return together == total.minorUnits && !sums.sums().isEmpty();
}

Message::Argument allSums(const Totals &totals, Currency currencyOfNone)
{
    Message::Argument all = totals.sums().value(0, Money{0, currencyOfNone});
    for (const Sum &sum : totals.sums().mid(1))
        all = Message::tr("%1 + %2", "plus").arg(all, sum);
    return all;
}

} // namespace

void OwnTotals::addRow(const Money &amount)
{
    takeLastFigureAsRow();
    m_readable.add(amount);
    count(amount);
}

void OwnTotals::addUnreadableRow(const Money &amount, bool mayBeTotal)
{
    takeLastFigureAsRow();
    m_lastFigure = amount;
    if (!mayBeTotal)
        takeLastFigureAsRow();
}

void OwnTotals::takeLastFigureAsRow()
{
    if (const std::optional<Money> figure = std::exchange(m_lastFigure, std::nullopt))
        count(*figure);
}

void OwnTotals::count(const Money &amount)
{
    m_all.add(amount);
    m_sinceTotal.add(amount);
    m_sinceSection.add(amount);
    (amount.minorUnits > 0 ? m_outgoing : m_credits).add(amount);
    ++m_rowsSinceTotal;
}

bool OwnTotals::matches(const Money &total) const
{
    const Money less{total.minorUnits - (m_lastFigure ? m_lastFigure->minorUnits : 0), total.currency};
    return std::ranges::any_of(std::array{&m_sinceTotal, &m_sinceSection, &m_all, &m_outgoing},
                               [&](const Totals *sums) { return isSumOf(less, *sums); }) ||
           isSumOf(total, m_readable) || isSumOf(total, m_credits);
}

void OwnTotals::addTotal(const Money &total)
{
    takeLastFigureAsRow();
    if (!matches(total))
        m_mismatches << total;
    if (m_rowsSinceTotal == 0)
        m_sinceSection = {};
    m_sinceTotal = {};
    m_rowsOfLastTotal = std::exchange(m_rowsSinceTotal, 0);
}

void OwnTotals::addCount(qint64 count)
{
    if (count != m_rowsSinceTotal && count != m_rowsOfLastTotal)
        m_counts << count;
}

void OwnTotals::report(Attempt &attempt)
{
    if (const std::optional<Money> figure = std::exchange(m_lastFigure, std::nullopt))
        addTotal(*figure);
    for (const Money &stated : m_mismatches) {
        if (!isSumOf(stated, m_all) && (stated.minorUnits != 0 || !m_all.sums().isEmpty()))
            attempt.doubtAll(
                Message::tr("The file gives a total of %1, but its rows add up to %2", "total_disagrees")
                    .arg(stated, allSums(m_all, stated.currency)));
    }
    const qsizetype rows = attempt.reading().payments.size() + attempt.reading().unreadable.size();
    for (const qint64 stated : m_counts) {
        if (stated != rows && stated != attempt.reading().payments.size())
            attempt.doubtAll(Message::tr("The file gives a count of %1, but holds %2", "count_disagrees")
                                 .arg(stated)
                                 .arg(rows));
    }
}

bool totalsSomethingElse(const QString &label)
{
    static const QRegularExpression other(
        uR"(^(?!.*\bin[ck]l)(?:.*\b(?:year|month|ytd|mtd|excl\w*|exkl\w*|ex|before|vat|tax|gst|mwst|ust|tva|iva|btw|previous|last|budget)\b))"_s,
        QRegularExpression::CaseInsensitiveOption);
    return label.contains(other);
}

std::optional<qint64> countIn(const QString &text)
{
    constexpr QStringView things =
        u"(?:payments?|transactions?|records?|rows?|items?|lines?|entries|invoices?"
        "|zahlungen|buchungen|posten|paiements|virements|pagos|betalingen)";
    static const QRegularExpression pattern(
        uR"((?:^|[|,;(] ?)(?:(?:total )?(?:%1 )?count|(?:number|no\.?|#) of %1|anzahl(?: der)?(?: %1)?|(?:nombre|número) de %1)"
        uR"(|aantal(?: %1)?|%1(?=:))[ :=|]+(\d{1,7})(?![\d.,/-]*\d)|(?:^|[|,;:(] ?|\b(?:total|of) )(\d{1,7}) %1(?= ?(?:$|[|,;:.)]|total)))"_s
            .arg(things),
        QRegularExpression::CaseInsensitiveOption);
    const QRegularExpressionMatch match = pattern.match(text);
    return match.hasMatch() ? std::optional(match.captured(match.lastCapturedIndex()).toLongLong())
                            : std::nullopt;
}

} // namespace countersign::intake
