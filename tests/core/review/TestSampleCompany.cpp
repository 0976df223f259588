#include "core/base/Files.h"
#include "core/review/SampleCompany.h"
#include "core/review/reconciliation/Alarms.h"
#include "tests/support/company/Company.h"

#include <QTest>

using namespace countersign;
using namespace countersign::test;

class TestSampleCompany : public QObject
{
    Q_OBJECT

private slots:
    void hasWhatTheTutorialPromises_data()
    {
        QTest::addColumn<int>("daysLater");
        // Each day of the week, and days all through the month and the year.
        for (int day = 0; day < 7; ++day)
            QTest::addRow("%d", day * 53) << day * 53;
    }

    void hasWhatTheTutorialPromises()
    {
        QFETCH(const int, daysLater);
        Company company;
        company.advanceClock(daysLater);
        const Batch run = must(review::loadSampleCompany(company.workspace(), company.path(u"company"_s)));
        QStringList stops;
        for (const PaymentRecord &line : run.payments)
            stops << line.payment.vendor.section(u' ', 0, 0) + u' ' + stopsOf(line);
        QCOMPARE(
            stops.join(u'|'),
            u"Eskerline |Dunmere |Norhaven |Hollin duplicate|Corvell possible_duplicate|Alderney "
            u"invoice_mismatch|"
            "Brandvold account_changed|Kestrane account_changed|Lowmoor over_limit|Quenby invoice_missing "
            "near_limit unusual_vendor|"
            "Jessop unusual_amount|Glenhart possible_duplicate rejected_before|Pellam split|Pellam "
            "split|Solace staff_account vague_memo|"
            "Tessmer shared_account|Marwick account_changed dormant_vendor|Orlet blocked|Vostrava "
            "sanctions|Zarand country|"
            "Farrowby account_changed invalid_account|Dunmere doubtful_reading|Isbury flagged_in_source");
        QList<Alarm::Kind> rung;
        for (const Alarm &alarm : must(review::listAlarms(company.workspace())))
            rung << alarm.kind;
        std::ranges::sort(rung);
        using enum Alarm::Kind;
        QCOMPARE(rung, (QList{OtherAccount, OtherAmount, PaidTwice, PaidWithoutApproval, NeverReviewed,
                              NotBooked}));
        QCOMPARE(company.payment(85).payment.memo, u"Urgent");
    }

    void replacesNothing()
    {
        const Company company;
        const QString folder = company.path(u"company"_s);
        QCOMPARE(must(review::writeSampleCompany(folder, {2026, 6, 1})).size(), 11);
        QCOMPARE(errorOf(review::writeSampleCompany(folder, {2027, 1, 1})), ErrorCode::Refused);
        QVERIFY(must(readFile(folder + "/this-run.csv"_L1, 1 << 20)).contains("\n2026-06-01,Eskerline"));
        QVERIFY(!review::writeSampleCompany(folder + "/this-run.csv/below"_L1, {2026, 6, 1}));
    }
};

QTEST_GUILESS_MAIN(TestSampleCompany)
#include "TestSampleCompany.moc"
