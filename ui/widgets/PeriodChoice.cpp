#include "ui/widgets/PeriodChoice.h"

#include "ui/widgets/Await.h"
#include "ui/widgets/Parts.h"

#include <QComboBox>
#include <QDateEdit>
#include <QRegularExpression>

namespace countersign::ui {
namespace {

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

PeriodChoice::PeriodChoice(std::function<QDateTime()> now, Usual first)
    : m_now(std::move(now)),
      m_by(named(new QComboBox, "by")),
      m_usual(named(new QComboBox, "period")),
      m_entity(named(new QComboBox, "entity")),
      m_from(named(periodEndField(tr("First day"), today().addMonths(-1)), "from")),
      m_to(named(periodEndField(tr("Last day"), today()), "to"))
{
    m_by->setAccessibleName(tr("The date that counts"));
    m_by->addItem(tr("By date of decision"), int(DateOf::Verdict));
    m_by->addItem(tr("By date of payment"), int(DateOf::Payment));
    m_usual->setAccessibleName(tr("Period"));
    m_usual->addItems({tr("All time"), tr("This month"), tr("Last month"), tr("Last 30 days"),
                       tr("This quarter"), tr("Last quarter"), tr("This year"), tr("Last year"),
                       tr("Other dates")});
    QWidget *dates = widgetOf(row({m_from, label(u"–"_s), m_to}));
    m_usual->setCurrentIndex(int(first));
    m_entity->setAccessibleName(tr("The company that pays"));
    m_entity->addItem(tr("All companies"));
    m_entity->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_entity->setMinimumContentsLength(int(m_entity->itemText(0).size()) - 2);
    setLayout(row({m_usual, dates, m_by, m_entity}));
    m_entity->hide();
    dates->hide();
    setFocusProxy(m_usual);
    connect(m_usual, &QComboBox::currentIndexChanged, this, [this, dates](int index) {
        dates->setVisible(Usual(index) == Usual::Other);
        emit changed();
    });
    for (QComboBox *box : {m_by, m_entity})
        connect(box, &QComboBox::currentIndexChanged, this, &PeriodChoice::changed);
    for (QDateEdit *field : {m_from, m_to})
        connect(field, &QDateEdit::dateChanged, this, &PeriodChoice::changed);
}

Period PeriodChoice::period() const
{
    Period chosen = days();
    chosen.by = DateOf(m_by->currentData().toInt());
    chosen.entity = m_entity->currentData().toString();
    return chosen;
}

void PeriodChoice::fixDate(DateOf by)
{
    m_by->setCurrentIndex(m_by->findData(int(by)));
    m_by->hide();
}

void PeriodChoice::offerEntities(const QFuture<Result<QStringList>> &entities)
{
    await(this, entities, [this](const Result<QStringList> &loaded) {
        for (const QString &name : loaded.value_or(QStringList())) {
            if (m_entity->findData(name, Qt::UserRole, Qt::MatchFixedString) < 0)
                m_entity->addItem(name, name);
        }
        m_entity->setVisible(m_entity->count() > 2);
    });
}

Period PeriodChoice::days() const
{
    const QDate today = this->today();
    const QDate month(today.year(), today.month(), 1);
    const QDate year(today.year(), 1, 1);
    const QDate quarter = year.addMonths((today.month() - 1) / 3 * 3);
    switch (Usual(m_usual->currentIndex())) {
    case Usual::AllTime:
        return {};
    case Usual::ThisMonth:
        return monthsFrom(month, 1);
    case Usual::LastMonth:
        return monthsFrom(month.addMonths(-1), 1);
    case Usual::LastThirtyDays:
        return {today.addDays(-29), today};
    case Usual::ThisQuarter:
        return monthsFrom(quarter, 3);
    case Usual::LastQuarter:
        return monthsFrom(quarter.addMonths(-3), 3);
    case Usual::ThisYear:
        return monthsFrom(year, 12);
    case Usual::LastYear:
        return monthsFrom(year.addYears(-1), 12);
    case Usual::Other:
        break;
    }
    return {qMin(m_from->date(), m_to->date()), qMax(m_from->date(), m_to->date())};
}

void PeriodChoice::chooseAllTime()
{
    m_usual->setCurrentIndex(int(Usual::AllTime));
}

QString periodInWords(const Period &period)
{
    const auto day = [](QDate date) { return QLocale().toString(date, Tr::tr("d MMM yyyy")); };
    return period.from == period.to ? day(period.from) : u"%1 – %2"_s.arg(day(period.from), day(period.to));
}

} // namespace countersign::ui
