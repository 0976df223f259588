#include "core/intake/common/OwnTotals.h"

#include "core/base/Text.h"

namespace countersign::intake {
namespace {

/// A total seldom names its currency, and a spreadsheet adds a column up whatever its currencies are.
bool isSumOf(const Money &total, const Totals &sums)
{
    qint64 together = 0;
    for (const Money &sum : sums.sums()) {
        qint64 left = 0;
        qint64 right = 0;
        if (!qMulOverflow(sum.minorUnits, total.currency.scale(), &left) &&
            !qMulOverflow(total.minorUnits, sum.currency.scale(), &right) && left == right)
            return true;
        if (qAddOverflow(together, sum.minorUnits, &together))
            return false;
    }
    return together == total.minorUnits && !sums.sums().isEmpty();
}

} // namespace

void OwnTotals::addRow(const Money &amount)
{
    m_all.add(amount);
    m_sinceTotal.add(amount);
    m_sinceSection.add(amount);
    if (amount.minorUnits > 0)
        m_outgoing.add(amount);
    ++m_rowsSinceTotal;
}

bool OwnTotals::matches(const Money &total) const
{
    return isSumOf(total, m_sinceTotal) || isSumOf(total, m_sinceSection) || isSumOf(total, m_all) ||
           isSumOf(total, m_outgoing);
}

void OwnTotals::addTotal(const Money &total, int line)
{
    if (!matches(total))
        m_mismatches.append({line, total});
    if (m_rowsSinceTotal == 0)
        m_sinceSection = {};
    m_sinceTotal = {};
    m_rowsSinceTotal = 0;
}

void OwnTotals::report(Attempt &attempt) const
{
    for (const auto &[line, stated] : m_mismatches) {
        if (!isSumOf(stated, m_all) && (stated.minorUnits != 0 || !m_all.sums().isEmpty()))
            attempt.warn(Tr::tr("The file's own total on line %1 is %2, which does not match its rows. They "
                                "add up to %3.")
                             .arg(QString::number(line), stated.toDecimal(),
                                  m_all.sums().isEmpty() ? u"0"_s : m_all.toProse()));
    }
}

} // namespace countersign::intake
