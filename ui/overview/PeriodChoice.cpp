#include "ui/overview/PeriodChoice.h"

#include "ui/widgets/Parts.h"

#include <QComboBox>
#include <QDateEdit>
#include <QRegularExpression>

namespace countersign::ui {
namespace {

/// In the order of the list.
enum class UsualPeriod { AllTime, LastThirtyDays, ThisQuarter, LastQuarter, ThisYear, LastYear, Other };

Period monthsFrom(QDate start, int months)
{
    return {start, start.addMonths(months).addDays(-1)};
}

QDateEdit *periodEndField(const QString &accessibleName, QDate date)
{
    auto *field = new QDateEdit(date);
    field->setAccessibleName(accessibleName);
    field->setDisplayFormat(
        QLocale().dateFormat(QLocale::ShortFormat).replace(QRegularExpression(u"y+"_s), u"yyyy"_s));
    field->setKeyboardTracking(false);
    return field;
}

} // namespace

PeriodChoice::PeriodChoice(std::function<QDate()> today)
    : m_today(std::move(today)),
      m_usual(named(new QComboBox, "period")),
      m_from(named(periodEndField(tr("First day"), m_today().addMonths(-1)), "from")),
      m_to(named(periodEndField(tr("Last day"), m_today()), "to"))
{
    m_usual->setAccessibleName(tr("Period of the payment dates"));
    m_usual->setToolTip(m_usual->accessibleName());
    m_usual->addItems({tr("All time"), tr("Last 30 days"), tr("This quarter"), tr("Last quarter"),
                       tr("This year"), tr("Last year"), tr("Other dates")});
    QWidget *dates = widgetOf(row({m_from, label(u"–"_s), m_to}));
    setLayout(row({m_usual, dates}));
    dates->hide();
    setFocusProxy(m_usual);
    connect(m_usual, &QComboBox::currentIndexChanged, this, [this, dates](int index) {
        dates->setVisible(UsualPeriod(index) == UsualPeriod::Other);
        emit changed();
    });
    for (QDateEdit *field : {m_from, m_to})
        connect(field, &QDateEdit::dateChanged, this, &PeriodChoice::changed);
}

Period PeriodChoice::period() const
{
    const QDate today = m_today();
    const QDate year(today.year(), 1, 1);
    const QDate quarter = year.addMonths((today.month() - 1) / 3 * 3);
    switch (UsualPeriod(m_usual->currentIndex())) {
    case UsualPeriod::AllTime:
        return {};
    case UsualPeriod::LastThirtyDays:
        return {today.addDays(-29), today};
    case UsualPeriod::ThisQuarter:
        return monthsFrom(quarter, 3);
    case UsualPeriod::LastQuarter:
        return monthsFrom(quarter.addMonths(-3), 3);
    case UsualPeriod::ThisYear:
        return monthsFrom(year, 12);
    case UsualPeriod::LastYear:
        return monthsFrom(year.addYears(-1), 12);
    case UsualPeriod::Other:
        break;
    }
    return {qMin(m_from->date(), m_to->date()), qMax(m_from->date(), m_to->date())};
}

void PeriodChoice::chooseAllTime()
{
    m_usual->setCurrentIndex(int(UsualPeriod::AllTime));
}

QString periodInWords(const Period &period)
{
    const auto day = [](QDate date) { return QLocale().toString(date, Tr::tr("d MMM yyyy")); };
    return period.from == period.to ? day(period.from) : u"%1 – %2"_s.arg(day(period.from), day(period.to));
}

} // namespace countersign::ui
