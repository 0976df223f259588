#include "tests/support/company/PayingCompany.h"

#include <QRandomGenerator>

using namespace countersign;
using namespace countersign::test;

namespace {

const Transfer wholeRun{.amount = u"1642.80"_s};

review::Input textFile(const QString &text)
{
    return {{u"statement.txt"_s, text.toUtf8()}};
}

} // namespace

class TestReconciling : public QObject
{
    Q_OBJECT

private slots:
    void findsALineByWhateverTheEntryHas_data()
    {
        QTest::addColumn<QString>("kept");
        for (const char *kept : {"id", "account invoice", "account", "name", "name invoice"})
            QTest::newRow(kept) << QString::fromLatin1(kept);
    }
    void findsALineByWhateverTheEntryHas()
    {
        QFETCH(QString, kept);
        PayingCompany company;
        company.releaseUsualRun();
        QList<Transfer> entries = usualTransfers();
        for (Transfer &entry : entries) {
            for (const auto &[name, field] : {std::pair{u"id", &entry.id},
                                              {u"name", &entry.name},
                                              {u"account", &entry.account},
                                              {u"invoice", &entry.invoice}})
                *field = kept.contains(name) ? *field : QString();
            entry.day = u"2026-06-02"_s;
        }
        QCOMPARE(company.hear(entries).confirmed, (QList<PaymentId>{1, 2, 3}));
        QCOMPARE(company.alarms(), u"");
        QCOMPARE(company.fault(), u"");
    }

    void anotherAccountRingsWhereverItStands_data()
    {
        QTest::addColumn<QString>("place");
        for (const char *place : {"in a later report", "under a fee's code", "in the text",
                                  "among some parts of a sum", "before the release"})
            QTest::newRow(place) << QString::fromLatin1(place);
    }
    void anotherAccountRingsWhereverItStands()
    {
        QFETCH(QString, place);
        PayingCompany company;
        company.releaseUsualRun();
        Transfer entry = usualTransfers().first();
        entry.account.clear();
        if (place.contains(u"later"))
            QCOMPARE(company.hear({entry}).confirmed, QList<PaymentId>{1});
        if (place.contains(u"text"))
            entry.inDetails = u"<AddtlTxInf>Fenwick Paper IBAN %1</AddtlTxInf>"_s.arg(strangersAccount);
        else
            entry.account = strangersAccount;
        if (place.contains(u"fee"))
            entry.inEntry = u"<BkTxCd><Domn><Fmly><SubFmlyCd>CHRG</SubFmlyCd></Fmly></Domn></BkTxCd>"_s;
        if (place.contains(u"before"))
            entry.day = u"2026-05-26"_s;
        const bool isSum = place.contains(u"sum");
        company.hear(isSum ? camt({.entries = {entry, usualTransfers()[1]}, .sumOfParts = wholeRun.amount})
                           : camt({{entry}}));
        QCOMPARE(company.alarms(), isSum ? u"other_account:0"_s : u"other_account:1"_s);
        QCOMPARE(company.fault(), u"");
    }

    void anotherAccountConfirmsNothingAndStaysUnknown()
    {
        for (const bool hasPaidListFirst : {false, true}) {
            PayingCompany company;
            company.releaseUsualRun();
            if (hasPaidListFirst)
                company.load({u"2026-06-01,Oakhurst Tools,1245.15,OT-2093,,,,EUR"_s});
            QList<Transfer> entries = usualTransfers();
            entries[1].account = strangersAccount;
            must(review::importHistory(company.workspace(), {camt({entries})}));
            QCOMPARE(company.atBank(), u"booked contradicted booked");
            QCOMPARE(company.alarms(), u"other_account:2");
            must(review::closeAlarm(company.workspace(), 1, u"Recalled"_s));
            QVERIFY(company.stopsOfPaying({{}, entries[1].name, u"50"_s, strangersAccount, u"OT-3000"_s})
                        .contains(u"account_changed"));
            QCOMPARE(company.fault(), u"");
        }
    }

    void aPaidListWithAnotherAccountRingsToo()
    {
        PayingCompany company;
        company.releaseUsualRun();
        QVERIFY(company.load({u"2026-06-01,Oakhurst Tools,1245.15,OT-2093,,,%1,EUR"_s.arg(strangersAccount)})
                    .confirmed.isEmpty());
        QCOMPARE(company.alarms(), u"other_account:2");
        QVERIFY(company.stopsOfPaying({{}, u"Oakhurst Tools"_s, u"50"_s, strangersAccount, u"OT-3000"_s})
                    .contains(u"account_changed"));
    }

    void aHeldLineThatWasPaidVouchesForNothing()
    {
        PayingCompany company;
        company.releaseUsualRun();
        const Transfer diverted{u"T-201"_s, u"Fenwick Paper"_s, u"99.10"_s, strangersAccount, u"FP-8000"_s};
        must(review::reviewBatch(company.workspace(), {pain001({diverted})}));
        company.hear({diverted});
        QCOMPARE(company.alarms(), u"paid_without_approval:4");
        QVERIFY(company.stopsOfPaying({{}, diverted.name, u"50"_s, strangersAccount, u"FP-9123"_s})
                    .contains(u"account_changed"));
    }

    void twoBookingsOnOneDayAreTwo()
    {
        PayingCompany company;
        company.releaseUsualRun();
        Transfer entry = usualTransfers().first();
        entry.booking = u"B1"_s;
        company.hear({entry});
        company.hear(camt({{entry}, u"2026-06-03"_s}));
        QCOMPARE(company.alarms(), u"");
        entry.booking = u"B2"_s;
        company.hear({entry});
        QCOMPARE(company.alarms(), u"paid_twice:1");
    }

    void aSumAndItsPartsCountOnceInEitherOrder()
    {
        for (const bool hasSumFirst : {true, false}) {
            PayingCompany company;
            company.releaseUsualRun();
            QList<Transfer> parts = usualTransfers();
            parts[2].account = strangersAccount;
            QList files{camt({{wholeRun}}), camt({.entries = parts, .sumOfParts = wholeRun.amount})};
            company.hear(hasSumFirst ? files.first() : files.last());
            company.hear(hasSumFirst ? files.last() : files.first());
            QCOMPARE(company.atBank(), u"booked booked contradicted");
            QCOMPARE(company.alarms(), u"other_account:3");
        }
    }

    void aReleaseBookedTwiceOrWithAnotherSumRings()
    {
        PayingCompany company;
        const QString message = textsIn(company.releaseUsualRun(), u"MsgId"_s).first();
        company.hear(
            {{.amount = u"2642.80"_s, .inEntry = u"<AddtlNtryInf>Bulk %1</AddtlNtryInf>"_s.arg(message)}});
        QCOMPARE(company.alarms(), u"other_amount:0");
        company.hear({wholeRun, {.amount = wholeRun.amount, .day = u"2026-06-02"_s}});
        QCOMPARE(company.atBank(), u"booked_in_sum booked_in_sum booked_in_sum");
        QCOMPARE(company.alarms(), u"other_amount:0 paid_twice:1");
    }

    void linesOfOneVendorMayLeaveAsOneTransfer()
    {
        PayingCompany company;
        company.release(
            csv({u"2026-06-01,Fen,300,F-771"_s, u"2026-06-01,Fen,-40,C-12"_s, u"2026-06-01,Oak,45,K-9"_s}));
        company.hear(csv({u"2026-06-02,Fen,260"_s}));
        QCOMPARE(company.atBank(), u"booked_in_sum booked_in_sum -");
        QCOMPARE(company.alarms(), u"");
    }

    void whatIsUncertainIsAskedAndNotGuessed()
    {
        PayingCompany company;
        QList<Transfer> run = usualTransfers();
        run[1].amount = run[0].amount;
        company.release(pain001(run));
        company.hear({{.amount = run[0].amount}});
        QCOMPARE(company.alarms(), u"entry_to_match:0");
        QCOMPARE(company.atBank(), u"- - -");
        QCOMPARE(errorOf(review::matchAlarm(company.workspace(), 1, {3}, u"Asked the bank"_s).result()),
                 ErrorCode::Refused);
        must(review::matchAlarm(company.workspace(), 1, {2}, u"Asked the bank"_s));
        QCOMPARE(company.atBank(), u"- booked -");
        QCOMPARE(company.alarms(), u"");
        QCOMPARE(company.fault(), u"");
    }

    void onlyTheBanksOwnFeesAreSpared()
    {
        PayingCompany company;
        company.releaseUsualRun();
        const QString words = u"<AddtlNtryInf>Monthly fee</AddtlNtryInf>"_s;
        company.hear({{.amount = u"12.50"_s, .inEntry = words},
                      {.name = u"Early Ltd"_s, .amount = u"70"_s, .day = u"2026-05-20"_s},
                      {.name = u"Customer"_s, .amount = u"-310.40"_s}});
        QCOMPARE(company.alarms(), u"");
        company.hear(
            {{.name = u"Velmont"_s, .amount = u"12.60"_s, .account = strangersAccount, .inEntry = words},
             {.amount = u"48000"_s, .inEntry = words}});
        QCOMPARE(company.alarms(), u"never_reviewed:0 never_reviewed:0");
    }

    void aMissingLineRingsOnceAndClosesWhenItComes()
    {
        PayingCompany company;
        company.releaseUsualRun();
        company.hear(camt({{}, u"2026-06-20"_s, strangersAccount}));
        company.hear(camt({usualTransfers().mid(1), u"2026-06-05"_s}));
        QCOMPARE(company.alarms(), u"");
        company.hear(camt({{}, u"2026-06-06"_s}));
        company.hear(camt({{}, u"2026-06-07"_s}));
        QCOMPARE(company.alarms(), u"not_booked:1");
        Transfer late = usualTransfers().first();
        late.day = u"2026-06-15"_s;
        company.hear({late});
        QCOMPARE(company.alarms(), u"");
        QCOMPARE(company.fault(), u"");
    }

    void otherFormatsReconcile_data()
    {
        QTest::addColumn<QString>("statement");
        QTest::addColumn<QString>("alarms");
        QTest::newRow("MT940")
            << u":20:1\n:25:37040044/118822300\n:60F:C260531EUR5000,00\n:61:2606010601D310,40NTRFNONREF\n:86:116?20EREF+T-101?31%1?32Fenwick Paper\n:61:2606010601D9,00NCHGNONREF\n:86:805?00Abrechnung\n:62F:C260601EUR4680,60\n"_s
                   .arg(strangersAccount)
            << u"other_account:1"_s;
        QTest::newRow("BAI2")
            << u"01,B,C,260601,1200,1/\n02,C,B,1,260601,,EUR/\n03,118822300,EUR/\n16,495,310400,Z,X1,T-101,WIRE OUT/\n16,698,900,Z,X2,,MISC/\n49,311300,4/\n98,0,1,6/\n99,0,1,8/\n"_s
            << u"other_amount:1"_s;
        QTest::newRow("OFX")
            << u"OFXHEADER:100\n<OFX><CURDEF>EUR<BANKTRANLIST><STMTTRN><TRNTYPE>DEBIT<DTPOSTED>20260602<TRNAMT>-310.40<FITID>1<NAME>FENWICK PAPER</STMTTRN><STMTTRN><TRNTYPE>POS<DTPOSTED>20260602<TRNAMT>-8<FITID>2<NAME>CAFE</STMTTRN><STMTTRN><TRNTYPE>XFER<DTPOSTED>20260602<TRNAMT>-87.25<FITID>3<NAME>VELMONT</STMTTRN></BANKTRANLIST></OFX>"_s
            << u"never_reviewed:0"_s;
    }
    void otherFormatsReconcile()
    {
        QFETCH(QString, statement);
        PayingCompany company;
        company.releaseUsualRun();
        company.hear(textFile(statement));
        QTEST(company.alarms(), "alarms");
    }

    void undoingAnImportLaundersNothing()
    {
        PayingCompany company;
        company.releaseUsualRun();
        QList<Transfer> entries = usualTransfers();
        entries[1].account = strangersAccount;
        company.hear(entries);
        company.hear(camt({entries, u"2026-06-03"_s}));
        must(review::undoImport(company.workspace(), 1, u"Twice"_s));
        QCOMPARE(company.atBank(), u"booked contradicted booked");
        QCOMPARE(company.alarms(), u"other_account:2");
        QVERIFY(company.stopsOfPaying({{}, entries[1].name, u"50"_s, strangersAccount, u"OT-3000"_s})
                    .contains(u"account_changed"));
        must(review::undoImport(company.workspace(), 2, u"Wrong company"_s));
        QCOMPARE(company.atBank(), u"- - -");
        QCOMPARE(company.fault(), u"");
    }

    /// However the entries are cut into reports, and however often those come.
    void exactlyTheAlteredLinesRing()
    {
        constexpr quint32 rounds = 5;
        constexpr int lines = 12;
        for (quint32 seed = 1; seed <= rounds; ++seed) {
            QRandomGenerator dice(seed);
            QList<Transfer> run;
            for (int i = 0; i < lines; ++i) {
                Transfer &line = run.emplace_back(usualTransfers().at(dice.bounded(3)));
                std::tie(line.id, line.invoice) = std::pair(
                    dice.bounded(2) == 0 ? QString() : u"T-%1"_s.arg(i + 1), u"N-%1"_s.arg(1000 + 731 * i));
            }
            PayingCompany company;
            company.release(pain001(run));
            QStringList expected;
            for (int i = 0; i < lines; ++i) {
                if (const int fault = dice.bounded(6); fault < 2) {
                    (fault == 0 ? run[i].account : run[i].amount) =
                        fault == 0 ? strangersAccount : u"4000.01"_s;
                    expected << u"%1:%2"_s.arg(fault == 0 ? u"other_account" : u"other_amount").arg(i + 1);
                }
            }
            for (int report = 0; report < 3; ++report) {
                std::ranges::shuffle(run, dice);
                company.hear(run.first(report == 2 ? lines : dice.bounded(lines)));
            }
            QStringList rung = company.alarms().split(u' ', Qt::SkipEmptyParts);
            rung.sort();
            expected.sort();
            QCOMPARE(rung, expected);
            QCOMPARE(company.fault(), u"");
        }
    }
};

QTEST_GUILESS_MAIN(TestReconciling)
#include "TestReconciling.moc"
