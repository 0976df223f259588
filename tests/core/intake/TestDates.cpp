#include "core/intake/values/Characters.h"
#include "core/intake/values/Dates.h"
#include "tests/support/intake/Outcomes.h"

#include <QRandomGenerator>

using namespace countersign;
using namespace countersign::intake;
using namespace countersign::test;

namespace {

QDate readAs(const QString &text, DateOrder order = DateOrder::DayFirst)
{
    const std::optional<WrittenDate> date = parseDate(Plain(text).view());
    return date ? date->in(order) : QDate();
}

struct Style {
    const char16_t *pattern;
    DateOrder order = DateOrder::DayFirst;
    QLocale::Language language = QLocale::English;

    QString write(QDate date) const
    {
        if (!pattern)
            return QString::number(QDate(1899, 12, 30).daysTo(date));
        return QLocale(language).toString(QDateTime(date, QTime(14, 5, 9), Qt::UTC), QStringView(pattern));
    }
};

QList<Style> styles()
{
    QList<Style> all{{u"yyyy-MM-dd"},
                     {u"yyyy/M/d"},
                     {u"yyyyMMdd"},
                     {u"yyyy-MM-dd'T'HH:mm:ss'Z'"},
                     {u"dd/MM/yyyy"},
                     {u"d.M.yyyy"},
                     {u"dd-MM-yyyy HH:mm"},
                     {u"dd/MM/yy"},
                     {u"dd-MMM-yy"},
                     {u"ddMMMyyyy"},
                     {u"MMM d, yyyy"},
                     {u"M/d/yyyy h:mm:ss AP", DateOrder::MonthFirst},
                     {u"MM-dd-yy", DateOrder::MonthFirst},
                     {u"yy-MM-dd", DateOrder::YearFirst},
                     {nullptr}};
    for (const auto language :
         {QLocale::English, QLocale::German, QLocale::French, QLocale::Spanish, QLocale::Dutch}) {
        for (const char16_t *pattern : {u"d MMM yyyy", u"dddd, d. MMMM yyyy"})
            all.append({pattern, DateOrder::DayFirst, language});
    }
    return all;
}

} // namespace

class TestDates : public QObject
{
    Q_OBJECT

private slots:
    void readsWordsAroundTheNumbers()
    {
        for (const char16_t *text :
             {u"1st of March 2025", u"1 de marzo de 2025", u"1er mars 2025", u"Sat, Mar 1 2025",
              u"2025年3月1日", u"45717.75", u"01032025", u"2025-03-01T23:30:00+05:30"})
            QCOMPARE(readAs(QString::fromUtf16(text)), QDate(2025, 3, 1));
    }

    void refusesWhatIsNoDay()
    {
        for (const char16_t *text :
             {u"", u"2026-02-30", u"31/04/2026", u"Apr-13", u"March 2025", u"12", u"1/2", u"1/2/3",
              u"0001-01-01", u"12:30", u"2025-03-01 soon", u"1,234,56", u"4 Foo 2025", u"99999"})
            QVERIFY2(readAs(QString::fromUtf16(text)).isNull(), qPrintable(QString::fromUtf16(text)));
    }

    void anyDateInAnyStyleReadsBack()
    {
        QRandomGenerator random(6);
        for (const Style &style : styles()) {
            for (int i = 0; i < 400; ++i) {
                const QDate date = QDate(1970, 1, 1).addDays(random.bounded(36'500));
                QVERIFY2(readAs(style.write(date), style.order) == date, qPrintable(style.write(date)));
            }
        }
    }

    void aColumnIsReadExactlyOrAskedAbout()
    {
        QRandomGenerator random(7);
        for (const Style &style : styles()) {
            for (int file = 0; file < 40; ++file) {
                const QDate start = QDate(2015, 1, 1).addDays(random.bounded(4000));
                QList<QDate> dates(1 + random.bounded(5));
                QString text = u"date;vendor;amount\n"_s;
                for (QDate &date : dates)
                    text += style.write(date = start.addDays(random.bounded(60))) + ";Acme;5\n"_L1;
                ReadOptions options = readOptions();
                const Source source = Source::fromText({}, text);
                if (preview(source, options)->question)
                    options.answers.dateOrder = style.order;
                const Result<Reading> reading = read(source, options);
                VERIFY_OK(reading);
                QVERIFY2(std::ranges::equal(reading->payments, dates, {}, &Payment::date), qPrintable(text));
            }
        }
    }
};

QTEST_GUILESS_MAIN(TestDates)
#include "TestDates.moc"
