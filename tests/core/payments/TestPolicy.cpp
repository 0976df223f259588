#include "core/base/Json.h"
#include "core/base/Text.h"
#include "core/payments/Policy.h"
#include "tests/support/SharedData.h"

using namespace countersign;
using namespace countersign::test;

namespace {

Policy with(const QString &settings, Policy policy = {})
{
    for (const QString &setting : settings.split(u';', Qt::SkipEmptyParts)) {
        if (!policy.set({setting.section(u'=', 0, 0), setting.section(u'=', 1)}))
            qFatal("Bad setting %s", qPrintable(setting));
    }
    return policy;
}

} // namespace

class TestPolicy : public QObject
{
    Q_OBJECT

private slots:
    void refusesBadSettings_data()
    {
        QTest::addColumn<QString>("key");
        QTest::addColumn<QString>("value");
        QTest::newRow("unknown key") << "limit"
                                     << "5";
        QTest::newRow("negative limit") << "amount_limit"
                                        << "-1";
        QTest::newRow("ten thousand or ten") << "amount_limit"
                                             << "10.000";
        QTest::newRow("the limit cannot be off") << "amount_limit"
                                                 << "off";
        QTest::newRow("unknown currency") << "amount_limit.XYZ"
                                          << "5";
        QTest::newRow("fraction of a day") << "duplicate_window_days"
                                           << "1.5";
        QTest::newRow("no such currency") << "currency"
                                          << "dollars";
        QTest::newRow("no vendor") << "vendor_limit"
                                   << "5";
        QTest::newRow("a currency before four eyes are on") << "four_eyes_above.EUR"
                                                            << "5";
    }

    void refusesBadSettings()
    {
        QFETCH(QString, key);
        QFETCH(QString, value);
        Policy policy;
        QVERIFY(!policy.set({key, value}));
        QCOMPARE(policy, Policy());
    }

    void limitsGoByVendorAndCurrency()
    {
        const Policy policy =
            with(u"amount_limit.JPY=1500000;vendor_limit.Fen & Co. Ltd=25000;vendor_limit.EUR.Fen=70"_s);
        QCOMPARE(policy.limitFor(u"Other"_s, {}).toProse(), u"$10,000.00"_s);
        QCOMPARE(policy.limitFor(u"Other"_s, *Currency::fromCode(u"JPY")).toProse(), u"JPY 1,500,000"_s);
        QCOMPARE(policy.limitFor(u"FEN CO LTD"_s, {}).toProse(), u"$25,000.00"_s);
        QCOMPARE(policy.limitFor(u"Fen"_s, *Currency::fromCode(u"EUR")).toProse(), u"€70.00"_s);
        QCOMPARE(policy.limitFor(u"Fen"_s, {}).toProse(), u"$70.00"_s);
    }

    void survivesJsonAndChanges()
    {
        const Policy one = with(
            u"currency=GBP;amount_limit.EUR=9000.50;four_eyes_above=100;four_eyes_above.JPY=9;vendor_limit.A.B. Tools=1"_s);
        const Policy other = with(u"habit_count=4;vendor_limit.Fen=3"_s);
        QCOMPARE(policyIn(QString::fromStdString(Json{{"policy", toJson(one)}}.dump())).value(), one);
        for (const auto &[from, to] : {std::pair(one, other), std::pair(other, one)}) {
            Policy changed = from;
            for (const PolicySetting &change : changesBetween(from, to))
                VERIFY_OK(changed.set(change));
            QCOMPARE(changed, to);
        }
    }

    void knowsWhatLoosens_data()
    {
        QTest::addColumn<QString>("change");
        QTest::addColumn<bool>("loosens");
        QTest::newRow("higher limit") << "amount_limit=10000.01" << true;
        QTest::newRow("lower limit, which can hide a split") << "amount_limit=9000" << true;
        QTest::newRow("higher in one currency") << "amount_limit.EUR=20000" << true;
        QTest::newRow("a lower currency limit removed") << "amount_limit.GBP=off" << true;
        QTest::newRow("shorter window") << "duplicate_window_days=6" << true;
        QTest::newRow("longer window") << "duplicate_window_days=8" << true;
        QTest::newRow("memos from less") << "vague_memo_from=500" << false;
        QTest::newRow("wider margin") << "near_limit_percent=5" << false;
        QTest::newRow("four eyes off") << "four_eyes_above=off" << true;
        QTest::newRow("four eyes lower") << "four_eyes_above=1" << false;
        QTest::newRow("a vendor's higher limit") << "vendor_limit.Oak=50000" << true;
        QTest::newRow("a vendor's lower limit removed") << "vendor_limit.Fen=off" << true;
    }

    void knowsWhatLoosens()
    {
        QFETCH(QString, change);
        const Policy before = with(u"four_eyes_above=500;amount_limit.GBP=5000;vendor_limit.Fen=100"_s);
        QTEST(with(change, before).isLooserThan(before), "loosens");
    }
};

QTEST_GUILESS_MAIN(TestPolicy)
#include "TestPolicy.moc"
