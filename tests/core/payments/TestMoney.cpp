#include "core/base/Text.h"
#include "core/payments/Payment.h"

#include <QRandomGenerator>
#include <QTest>

using namespace countersign;

class TestMoney : public QObject
{
    Q_OBJECT

private slots:
    void fromDecimal_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("code");
        QTest::addColumn<QString>("prose");
        QTest::newRow("cents") << "19.99"
                               << "USD"
                               << "$19.99";
        QTest::newRow("short fraction") << "1234.5"
                                        << "eur"
                                        << "€1,234.50";
        QTest::newRow("credit below one") << "-0.05"
                                          << "GBP"
                                          << "-£0.05";
        QTest::newRow("yen are whole") << "1500.00"
                                       << "JPY"
                                       << "JPY 1,500";
        QTest::newRow("dinars have three decimals") << "1.005"
                                                    << "KWD"
                                                    << "KWD 1.005";
        QTest::newRow("largest") << "9999999999999.99"
                                 << "USD"
                                 << "$9,999,999,999,999.99";
        QTest::newRow("too large") << "10000000000000"
                                   << "USD"
                                   << "";
        QTest::newRow("fraction of a yen") << "12.50"
                                           << "JPY"
                                           << "";
        QTest::newRow("fraction of a cent") << "1.005"
                                            << "USD"
                                            << "";
        QTest::newRow("exponent") << "1e3"
                                  << "USD"
                                  << "";
        QTest::newRow("empty") << ""
                               << "USD"
                               << "";
    }

    void fromDecimal()
    {
        QFETCH(QString, text);
        QFETCH(QString, code);
        const auto money = Money::fromDecimal(text, *Currency::fromCode(code));
        QTEST(money ? money->toProse() : QString(), "prose");
    }

    void anyAmountReadsBack()
    {
        QRandomGenerator random(1);
        for (const auto *code : {u"USD", u"JPY", u"KWD"}) {
            for (int i = 0; i < 2000; ++i) {
                const qint64 bound = Money::maxMinorUnits >> random.bounded(48);
                const Money money{random.bounded(-bound, bound), *Currency::fromCode(code)};
                QCOMPARE(Money::fromDecimal(money.toDecimal(), money.currency), money);
            }
        }
    }

    void usesTheLocalesSeparators()
    {
        QCOMPARE(Money{-123456789}.toLocalised(QLocale(QLocale::German)), u"-1.234.567,89"_s);
        QCOMPARE(Money{118947334}.toLocalised(QLocale(QLocale::Spanish, QLocale::Spain)), u"1.189.473,34"_s);
        QCOMPARE(Money{118934}.toLocalised(QLocale(QLocale::Spanish, QLocale::Spain)), u"1189,34"_s);
    }

    void totalsKeepCurrenciesApart()
    {
        Totals totals;
        totals.add(Money{500});
        totals.add(Money{70, *Currency::fromCode(u"EUR")});
        totals.add(Money{-100});
        QCOMPARE(totals.toProse(), u"€0.70 + $4.00"_s);
    }

    void totalsStayExactPastSixtyFourBits()
    {
        Totals totals;
        for (int payment = 0; payment < 3; ++payment)
            totals.add(Money{std::numeric_limits<qint64>::max()});
        QCOMPARE(totals.toProse(), u"$276,701,161,105,643,274.21"_s);
    }

    void isoDatesAgreeWithQt()
    {
        for (QDate date(1999, 12, 1); date.year() < 2005; date = date.addDays(1)) {
            QCOMPARE(isoDate(date), date.toString(Qt::ISODate));
            QCOMPARE(fromIsoDate(isoDate(date)), date);
        }
        QVERIFY(fromIsoDate(u"2026-02-30").isNull());
    }
};

QTEST_GUILESS_MAIN(TestMoney)
#include "TestMoney.moc"
