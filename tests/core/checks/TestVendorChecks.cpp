#include "core/base/Files.h"
#include "core/review/policy/Sanctions.h"
#include "core/review/vendors/Amending.h"
#include "tests/support/company/PayingCompany.h"
#include "tests/support/company/Register.h"

using namespace countersign;
using namespace countersign::test;

class TestVendorChecks : public QObject
{
    Q_OBJECT

private slots:
    void knowsAVendorUnderAnyName_data()
    {
        QTest::addColumn<QString>("line");
        QTest::addColumn<QString>("stops");
        const auto row = [](const char *title, const QString &payee, const QString &account,
                            const char *stops) {
            QTest::newRow(title) << QString(payee + u',' + account) << QString::fromLatin1(stops);
        };
        row("as ever", u"7,Wendholt Timber GmbH"_s, homeAccount, "");
        row("with leading zeros", u"0007,Wendholt Timber"_s, u"de89 3704 0044 0532 0130 00"_s, "");
        row("renamed", u"7,Havelholz Handel"_s, homeAccount, "");
        row("renamed, with a new account", u"7,Havelholz Handel"_s, thirdAccount, "account_changed");
        row("a second number", u"70,Wendholt Timber GmbH"_s, thirdAccount, "account_changed");
        row("its name on another's number", u"8,Wendholt Timber GmbH"_s, otherAccount, "account_changed");
        row("umlauts spelt", u",Kaessler Geruestbau und Montage"_s, otherAccount, "");
        row("umlauts spelt, with a new account", u",Kaessler Geruestbau und Montage"_s, thirdAccount,
            "account_changed");
        row("cut within a word", u",KAESSLER GERUESTBAU UN"_s, otherAccount, "");
        row("cut, with a new account", u",KAESSLER GERUEST"_s, thirdAccount, "account_changed");
        row("rn for m", u",Wendholt Tirnber GmbH"_s, thirdAccount, "account_changed");
        row("vv for w, and I for l", u",VVendhoIt Timber GmbH"_s, thirdAccount, "account_changed");
        row("Cyrillic letters", u",Wеndhоlt Тimber GmbH"_s, thirdAccount, "account_changed");
        row("a word more", u",Wendholt Timber Europe"_s, thirdAccount, "account_changed");
        row("a word fewer", u",Wendholt AG"_s, thirdAccount, "account_changed");
        row("a branch", u",Wendholt Timber GmbH Niederlassung Kiel"_s, thirdAccount, "account_changed");
        row("behind an agent", u",Payco for Wendholt Timber RE-2231"_s, thirdAccount, "account_changed");
        row("a typo and a short form", u",Wendolt Timb. GmbH"_s, thirdAccount, "account_changed");
        row("only its trade", u",Aukrust Timber GmbH"_s, thirdAccount, "");
        row("a stranger on its account", u",Lumquist Advisory"_s, homeAccount, "shared_account");
        row("an account in a held country", u",Lumquist Advisory"_s, u"ABCDIRTH/4471902"_s, "country");
        row("an IBAN that is too short", u",Lumquist Advisory"_s, u"DE893704004405"_s, "invalid_account");
    }

    void knowsAVendorUnderAnyName()
    {
        QFETCH(QString, line);
        const QStringList vendors{"7,Wendholt Timber GmbH,"_L1 + homeAccount,
                                  u"8,Käßler Gerüstbau und Montage,"_s + otherAccount};
        Company withHistory;
        must(review::importHistory(withHistory.workspace(), {linesTo(vendors, u"2026-03-02"_s)}));
        QTEST(stopsOfLinesTo(withHistory, {line}), "stops");
        Company withMaster;
        loadMaster(withMaster, vendors);
        QTEST(stopsOfLinesTo(withMaster, {line}), "stops");
    }

    void twoVendorsWithOneNameStayTwo()
    {
        Company company;
        loadMaster(company, {"1,Stadttaxi,"_L1 + homeAccount, "2,Stadttaxi,"_L1 + otherAccount});
        QCOMPARE(stopsOfLinesTo(company, {"1,Stadttaxi,"_L1 + homeAccount, ",Stadttaxi,"_L1 + otherAccount}),
                 u"|"_s);
        QCOMPARE(stopsOfLinesTo(company, {"1,Stadttaxi,"_L1 + otherAccount, ",Stadttaxi,"_L1 + thirdAccount}),
                 u"account_changed|account_changed"_s);
        QCOMPARE(errorOf(review::findVendor(company.workspace(), u"Stadttaxi"_s).result()),
                 ErrorCode::Refused);
    }

    void theNumberOfOneTimeVendorsIsNobodys()
    {
        Company company;
        must(review::importHistory(company.workspace(),
                                   {linesTo({u"99,Anna Vik,1/1001"_s, u"99,Tom Berger,1/1002"_s,
                                             u"99,Lea Ostrow,1/1003"_s, u"99,Ravi Kumar,1/1004"_s})}));
        QCOMPARE(stopsOfLinesTo(company, {u"99,Nils Quist,1/1005"_s, u"99,Anna Vik,1/1006"_s}),
                 u"|account_changed"_s);
    }

    void aLaterMasterGivesNoVendorAnothersName()
    {
        Company company;
        must(review::importHistory(company.workspace(), {linesTo({",Wendholt Timber,"_L1 + homeAccount})}));
        loadMaster(company, {"6,Shell Firm,"_L1 + otherAccount});
        loadMaster(company, {"6,Wendholt Timber,"_L1 + otherAccount});
        for (const auto number : {""_L1, "6"_L1})
            QVERIFY(stopsOfLinesTo(company, {number + ",Wendholt Timber,"_L1 + otherAccount})
                        .startsWith("account_changed"_L1));
    }

    void aChangeTellsItsStory()
    {
        Company company;
        loadMaster(company, {"7,Wendholt,"_L1 + homeAccount + ",030 2312 101"_L1});
        loadMaster(company, {"7,Wendholt,"_L1 + otherAccount + ",030 2312 977"_L1});
        stopsOfLinesTo(company, {"7,Wendholt,"_L1 + otherAccount});
        must(company.decide(1, Status::Approved));
        company.advanceClock(3);
        loadMaster(company, {"7,Wendholt,"_L1 + homeAccount + ",030 2312 101"_L1});
        stopsOfLinesTo(company, {"7,Wendholt,"_L1 + otherAccount});
        QCOMPARE(
            company.payment(2).reason,
            u"This account of Wendholt is no longer trusted; it first appeared on 2026-06-01 in the vendor "
            u"master master.csv, which first imported; "
            "the phone number changed with it; it was paid, and the master was changed back on 2026-06-04; it is in GB, and the other in DE"_s);
    }

    void whatWasPaidUnderAnAlarmIsNotCalledNeverPaid()
    {
        PayingCompany company;
        company.releaseUsualRun();
        QList<Transfer> entries = usualTransfers();
        entries[1].account = strangersAccount;
        entries.append(
            Transfer{u"T-900"_s, u"Velmont"_s, u"71.00"_s, u"DE44500105175407324931"_s, u"V-4100"_s});
        company.hear(entries);
        const auto reasonOfPaying = [&](const Transfer &paid, const QString &amount, const QString &invoice) {
            const Transfer next{QString(), paid.name, amount, paid.account, invoice, u"2026-06-08"_s};
            return must(review::reviewBatch(company.workspace(), {pain001({next})})).payments.first().reason;
        };
        QVERIFY(reasonOfPaying(entries[1], u"50"_s, u"OT-3000"_s)
                    .contains(u"that payment is in doubt; Oakhurst"));
        QVERIFY(
            reasonOfPaying(entries[3], u"6100"_s, u"V-9257"_s).contains(u"only payments that are in doubt"));
    }

    void aDormantVendorIsHeldOnlyWithANewAccount()
    {
        Company company;
        must(review::importHistory(
            company.workspace(),
            {linesTo({u",Tessmer Signs,"_s, ",Okerlund Freight,"_L1 + homeAccount}, u"2025-02-03"_s),
             linesTo({u",Fennrich Lifts,"_s}, u"2025-04-01"_s)}));
        QCOMPARE(stopsOfLinesTo(company,
                                {",Tessmer Signs,"_L1 + otherAccount, ",Okerlund Freight,"_L1 + homeAccount,
                                 ",Fennrich Lifts,"_L1 + thirdAccount}),
                 u"dormant_vendor||"_s);
    }

    void aBlockHoldsHoweverItIsWritten()
    {
        Company company;
        loadMaster(company, {"7,Wendholt Timber,"_L1 + otherAccount});
        stopsOfLinesTo(company, {u"7,Wendholt Timber,"_s});
        QCOMPARE(must(review::blockVendor(company.workspace(), {u"Wendholt Timber"_s}, u"No goods came"_s)),
                 1);
        must(review::blockAccount(company.workspace(), BankAccount(homeAccount), u"A mule"_s));
        QCOMPARE(stopsOfLinesTo(company, {u"7,Sundry,"_s, u"70,WENDHOLT TIMBER LTD,"_s,
                                          ",Wendholt Timber Nord,"_L1 + otherAccount,
                                          u",Lumquist,37040044/532013000"_s, u",Havelholz,532013000"_s,
                                          u",Wendholt Tirnber,"_s, u",Aukrust,"_s}),
                 u"blocked|blocked|blocked|blocked|blocked|blocked|"_s);
    }

    void historyDoesNotUndoTheRefusalOfAChangedAccount()
    {
        Company company;
        const QStringList diverted{"7,Wendholt Timber,"_L1 + thirdAccount};
        loadMaster(company, {"7,Wendholt Timber,"_L1 + homeAccount});
        QCOMPARE(stopsOfLinesTo(company, diverted), u"account_changed"_s);
        must(company.decide(1, Status::Rejected));
        must(review::importHistory(company.workspace(), {linesTo(diverted, u"2026-05-04"_s)}));
        QCOMPARE(stopsOfLinesTo(company, diverted), u"rejected_before"_s);
        must(company.decide(3, Status::Approved));
        QCOMPARE(stopsOfLinesTo(company, diverted), QString());
    }

    void aLineWithoutAnAccountFollowsTheMaster()
    {
        Company company;
        const QStringList lines{u"7,Wendholt Timber,"_s, u"8,Aukrust,"_s};
        loadMaster(company, {"7,Wendholt Timber,"_L1 + homeAccount});
        QCOMPARE(stopsOfLinesTo(company, lines), u"|"_s);
        loadMaster(company, {"7,Wendholt Timber,"_L1 + thirdAccount, "8,Aukrust,"_L1 + otherAccount});
        QCOMPARE(statusesOf(company.show(1)), u"held approved"_s);
        QCOMPARE(stopsOfLinesTo(company, lines), u"account_changed|"_s);
    }

    void anUltimateCreditorIsCheckedAsAVendor()
    {
        Company company;
        loadMaster(company, {"7,Wendholt Timber,"_L1 + homeAccount, "8,Rhine Factors,"_L1 + otherAccount});
        int number = 0;
        const auto stopsOfPaying = [&](const QString &payee, const QString &account,
                                       const QString &creditor) {
            ++number;
            const Transfer transfer{
                {}, payee, u"%1.35"_s.arg(number * 71), account, u"W%1"_s.arg(number * 7919)};
            const review::Input run = pain001({transfer}, creditor);
            return stopsOf(must(review::reviewBatch(company.workspace(), {run})).payments.first());
        };
        QCOMPARE(stopsOfPaying(u"Lumquist"_s, thirdAccount, u"Aukrust"_s), QString());
        QCOMPARE(stopsOfPaying(u"Havelholz"_s, u"DE12500105170648489890"_s, u"WENDHOLT TIMBER GmbH"_s),
                 u"account_changed"_s);
        QCOMPARE(stopsOfPaying(u"Rhine Factors"_s, otherAccount, u"Wendholt Timber"_s), QString());
        must(review::blockVendor(company.workspace(), {u"Wendholt Timber"_s}, u"No goods came"_s));
        QCOMPARE(stopsOfPaying(u"Rhine Factors"_s, otherAccount, u"Wendholt Timber"_s), u"blocked"_s);
    }

    void aDirectDebitTeachesNoAccountBeforeTheFirstRelease()
    {
        PayingCompany company;
        loadMaster(company, {"7,Wendholt Timber,"_L1 + homeAccount});
        company.hear(QList{
            Transfer{.name = u"Wendholt Timber"_s,
                     .amount = u"10.00"_s,
                     .account = thirdAccount,
                     .inEntry = u"<BkTxCd><Domn><Cd>PMNT</Cd><Fmly><Cd>RDDT</Cd></Fmly></Domn></BkTxCd>"_s}});
        QCOMPARE(stopsOfLinesTo(company, {"7,Wendholt Timber,"_L1 + thirdAccount}), u"account_changed"_s);
    }

    void theMastersBlockHoldsALikeName()
    {
        Company company;
        must(review::importMaster(
            company.workspace(),
            {u"master.csv"_s, "number,name,blocked\n7,Wendholt Timber,X\n8,Wendholt Timber Nord,\n"}));
        QCOMPARE(stopsOfLinesTo(company, {u",Wendholt Timber Services,"_s, u",Wendholt Timbe,"_s,
                                          u",Wendholt Timber Nord,"_s, u",Aukrust Timber,"_s}),
                 u"blocked|blocked||"_s);
    }

    void aListFollowsTheVendorAndNoRejectedLine()
    {
        Company company;
        loadMaster(company,
                   {"1,Zorvath Maritime,"_L1 + homeAccount, "2,Okerlund Freight,"_L1 + otherAccount});
        must(review::importSanctions(company.workspace(),
                                     {{u"blocked.csv"_s, "name\nZorvath Maritime\nQuilmex\n"}}));
        QCOMPARE(stopsOfLinesTo(company, {"1,Sunny Flowers,"_L1 + homeAccount, u"2,Quilmex,"_s}),
                 u"sanctions|sanctions"_s);
        must(company.decide(2, Status::Rejected));
        QCOMPARE(stopsOfLinesTo(company, {"2,Okerlund Freight,"_L1 + otherAccount}), QString());
        QCOMPARE(vendorCalled(company, u"2"_s).names, {u"Okerlund Freight"_s});
        QCOMPARE(errorOf(review::findVendor(company.workspace(), u"Quilmex"_s).result()),
                 ErrorCode::NotFound);
    }

    void anEmployeesAccountIsForTheirOwnName()
    {
        Company company;
        const QString staff = "First name;Last name;IBAN\nJonas;Eikrem;"_L1 + homeAccount;
        QCOMPARE(
            must(review::importStaff(company.workspace(), intake::Source::fromText(u"staff.csv"_s, staff)))
                .added,
            1);
        QCOMPARE(
            must(review::importStaff(company.workspace(), intake::Source::fromText(u"staff.csv"_s, staff)))
                .added,
            0);
        company.leave();
        const QByteArray stored = must(readFile(company.path(u"ledger.countersign"_s), 1 << 24));
        QVERIFY(!stored.contains("Eikrem") && !stored.contains("0532013000"));
        company.seat(u"ana"_s);
        QCOMPARE(stopsOfLinesTo(company, {",EIKREM Jonas,"_L1 + homeAccount}), QString());
        QCOMPARE(stopsOfLinesTo(company, {",Jonas Eikrem Cleaning UG,"_L1 + homeAccount}),
                 u"staff_account"_s);
    }

    void aCountryIsTakenFromWhereverItIsSaid()
    {
        Company company;
        loadMaster(company, {u"1,Alborin,,,\"Iran, Islamic Republic of\""_s});
        const auto run = intake::Source::fromText(
            u"run.csv"_s,
            u"date,vendor,amount,country,bic\n2026-06-01,Alborin,5,,\n2026-06-01,Tessmer,6,Myanmar,\n"
            "2026-06-01,Okerlund,7,DE,ABCDKPPY\n2026-06-01,Aukrust,8,Ireland,\n"_s);
        QCOMPARE(statusesOf(must(review::reviewBatch(company.workspace(), {{run}}))),
                 u"held held held approved"_s);
        company.setPolicy({u"held_countries=ie"_s});
        QCOMPARE(statusesOf(must(review::recheckBatch(company.workspace(), 1))),
                 u"approved approved approved held"_s);
    }
};

QTEST_GUILESS_MAIN(TestVendorChecks)
#include "TestVendorChecks.moc"
