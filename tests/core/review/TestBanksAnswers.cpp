#include "core/review/proposals/Proposals.h"
#include "core/review/reconciliation/ReleaseProgress.h"
#include "core/review/vendors/Vendors.h"
#include "tests/support/company/PayingCompany.h"

using namespace countersign;
using namespace countersign::test;

namespace {

QString groupStatus(const QString &id, const QString &content)
{
    return u"<OrgnlPmtInfAndSts><OrgnlPmtInfId>%1</OrgnlPmtInfId>%2</OrgnlPmtInfAndSts>"_s.arg(id, content);
}

QString transferStatus(const QString &id, const QString &status, const QString &reason = {})
{
    return u"<TxInfAndSts><OrgnlEndToEndId>%1</OrgnlEndToEndId>%2</TxInfAndSts>"_s.arg(
        id, statusElement(u"TxSts"_s, status, reason));
}

Transfer returnOf(Transfer sent, const QString &amount)
{
    sent.amount = u'-' + amount;
    sent.day = u"2026-06-03"_s;
    sent.inDetails = u"<RtrInf><Rsn><Cd>AC04</Cd></Rsn></RtrInf>"_s;
    return sent;
}

bool trailHas(Company &company, PaymentId id, QStringView words)
{
    return std::ranges::any_of(must(review::paymentTrail(company.workspace(), id)),
                               [&](const Step &step) { return step.text.contains(words); });
}

} // namespace

class TestBanksAnswers : public QObject
{
    Q_OBJECT

private slots:
    void aRejectedGroupFreesOnlyItsOwnLines()
    {
        PayingCompany company;
        QList<Transfer> run = usualTransfers();
        run[2].day = u"2026-06-02"_s;
        const QByteArray file = company.release(pain001(run));
        const review::Input report =
            pain002(textsIn(file, u"MsgId"_s).first(), statusElement(u"GrpSts"_s, u"PART"_s),
                    groupStatus(textsIn(file, u"PmtInfId"_s).last(),
                                statusElement(u"PmtInfSts"_s, u"RJCT"_s, u"AM04"_s)));
        QCOMPARE(company.hear(report).returned, QList<PaymentId>{3});
        QCOMPARE(company.atBank(), u"accepted accepted rejected");
        QVERIFY(trailHas(company, 3, u"the paying account lacks the funds (AM04)"));
        QCOMPARE(company.stopsOfPaying(run[2]), u"");
        QCOMPARE(company.stopsOfPaying(run[0]), u"duplicate");
        company.hear({{.amount = u"1555.55"_s}});
        QCOMPARE(company.atBank(), u"booked_in_sum booked_in_sum rejected");
        company.hear({run[2]});
        QCOMPARE(company.alarms(), u"paid_without_approval:3");
        QCOMPARE(company.fault(), u"");
    }

    void aSecondCopyOrAnotherMessageFreesNothing()
    {
        PayingCompany company;
        const QString message = textsIn(company.releaseUsualRun(), u"MsgId"_s).first();
        company.hear(pain002(message, {}, transferStatus(u"T-101"_s, u"RJCT"_s, u"AM05"_s)));
        company.hear(pain002(u"ERP-1"_s, statusElement(u"GrpSts"_s, u"RJCT"_s, u"FF01"_s)));
        company.hear(pain002(u"ERP-1"_s, {}, transferStatus(u"T-102"_s, u"RJCT"_s, u"AC01"_s)));
        QCOMPARE(company.atBank(), u"- - -");
        QCOMPARE(company.alarms(), u"return_to_match:0");
        must(review::matchAlarm(company.workspace(), 1, {2}, u"The portal gave it a new id"_s));
        QVERIFY(company.payment(2).returned);
        QCOMPARE(company.fault(), u"");
    }

    void aSecondCopyThatIsOnlyCalledSoFreesNothing()
    {
        PayingCompany company;
        const QString message = textsIn(company.releaseUsualRun(), u"MsgId"_s).first();
        company.hear(pain002(
            message,
            u"<GrpSts>RJCT</GrpSts><StsRsnInf><Rsn><Cd>NARR</Cd></Rsn><AddtlInf>File already processed</AddtlInf></StsRsnInf>"_s));
        QCOMPARE(company.stopsOfPaying(usualTransfers().first()), u"duplicate");
    }

    void whatIsPaidAfterItsRejectionIsNotFree_data()
    {
        QTest::addColumn<bool>("isBooked");
        QTest::newRow("within one sum") << true;
        QTest::newRow("settled by a later report") << false;
    }
    void whatIsPaidAfterItsRejectionIsNotFree()
    {
        QFETCH(bool, isBooked);
        PayingCompany company;
        const QString message = textsIn(company.releaseUsualRun(), u"MsgId"_s).first();
        company.hear(pain002(message, {}, transferStatus(u"T-102"_s, u"RJCT"_s, u"AC01"_s)));
        company.hear(isBooked ? camt({{{.amount = u"1642.80"_s}}})
                              : pain002(message, {}, transferStatus(u"T-102"_s, u"ACSC"_s)));
        QCOMPARE(company.alarms(), u"paid_without_approval:2");
        QVERIFY(company.stopsOfPaying(usualTransfers()[1]).contains(u"duplicate"));
        company.hear({returnOf(usualTransfers()[1], u"1245.15"_s)});
        QCOMPARE(company.payment(2).bank.state, BankState::Returned);
        QCOMPARE(company.fault(), u"");
    }

    void moneyThatComesInFreesNothingByItsAmount()
    {
        PayingCompany company;
        company.releaseUsualRun();
        const QList<Transfer> run = usualTransfers();
        company.hear(run + QList{run[0]});
        const auto from = [](const Transfer &paid, const QString &account, const QString &invoice) {
            return Transfer{
                .amount = u'-' + paid.amount,
                .invoice = invoice,
                .day = u"2026-06-04"_s,
                .inDetails =
                    u"<RltdPties><Dbtr><Nm>%1</Nm></Dbtr><DbtrAcct><Id><IBAN>%2</IBAN></Id></DbtrAcct></RltdPties>"_s
                        .arg(paid.name, account)};
        };
        company.hear(QList{from(run[0], run[0].account, run[0].invoice),
                           from(run[1], strangersAccount, run[1].invoice),
                           from(run[2], run[2].account, u"AR-77001"_s)});
        for (const Transfer &paid : run)
            QVERIFY2(company.stopsOfPaying(paid).contains(u"duplicate"), qPrintable(paid.name));
    }

    void theReleasersOwnFileClosesNoAlarm()
    {
        PayingCompany company;
        company.setPolicy({u"four_eyes_above=5000"_s});
        company.release(pain001(usualTransfers().first(1)));
        company.hear(camt({{}, u"2026-06-09"_s}));
        QCOMPARE(company.alarms(), u"not_booked:1");
        company.hear(usualTransfers().first(1));
        QCOMPARE(company.alarms(), u"not_booked:1");
    }

    void theAnswerOnANameShowsOnTheAccount()
    {
        PayingCompany company;
        const QString message = textsIn(company.releaseUsualRun(), u"MsgId"_s).first();
        QVERIFY(company.hear(pain002(message, {}, transferStatus(u"T-102"_s, u"RVNM"_s))).returned.isEmpty());
        for (const Vendor &vendor : must(review::listVendors(company.workspace())).vendors)
            QCOMPARE(vendor.accounts.first().nameCheck,
                     vendor.payee.name == u"Oakhurst Tools" ? u"RVNM"_s : QString());
    }

    void aReturnLessAFeeAndWithoutItsIdFreesThePayment()
    {
        PayingCompany company;
        company.releaseUsualRun();
        Transfer back = returnOf(usualTransfers()[1], u"1230.15"_s);
        back.id.clear();
        QCOMPARE(company.hear(usualTransfers() << back).returned, QList<PaymentId>{2});
        QVERIFY(trailHas(company, 2, u"the account is closed"));
        company.release(
            pain001({{u"T-102"_s, back.name, u"1245.15"_s, back.account, back.invoice, u"2026-06-03"_s}}));
        QVERIFY(company.hear(camt({{back}, u"2026-06-04"_s})).returned.isEmpty());
        QCOMPARE(company.atBank(2), u"-");
    }

    void wordsAloneOrOneOfTwoCopiesFreeNothing()
    {
        PayingCompany company;
        company.releaseUsualRun();
        const QList<Transfer> run = usualTransfers();
        company.hear(run + QList{run[0],
                                 returnOf(run[0], run[0].amount),
                                 {.amount = u"-87.25"_s,
                                  .invoice = run[2].invoice,
                                  .inEntry = u"<AddtlNtryInf>Returned goods</AddtlNtryInf>"_s}});
        QCOMPARE(company.atBank(), u"booked booked booked");
        QCOMPARE(company.alarms(), u"paid_twice:1 return_to_match:0");
    }

    void underFourEyesOnePersonNeitherFreesNorSilences()
    {
        PayingCompany company;
        company.seat(u"ana"_s);
        company.setPolicy({u"four_eyes_above=5000"_s});
        const QString message = textsIn(company.releaseUsualRun(), u"MsgId"_s).first();
        const review::Input report = pain002(message, statusElement(u"GrpSts"_s, u"RJCT"_s, u"FF01"_s));
        for (int time = 0; time < 2; ++time)
            QCOMPARE(company.hear(report).proposed.size(), 1);
        QCOMPARE(company.stopsOfPaying(usualTransfers().first()), u"duplicate");
        company.hear({{.name = u"Velmont"_s, .amount = u"900"_s, .account = strangersAccount}});
        QCOMPARE(errorOf(review::closeAlarm(company.workspace(), 1, u"Fine"_s).result()), ErrorCode::Refused);

        company.seat(u"ben"_s);
        QCOMPARE(company.hear(report).returned, (QList<PaymentId>{1, 2, 3}));
        must(review::closeAlarm(company.workspace(), 1, u"Paid by hand, with the director's word"_s));
        QVERIFY(must(review::listProposals(company.workspace())).isEmpty());
        QCOMPARE(company.fault(), u"");
    }

    void aReleaseAndItsRunCountWhatHistoryShows()
    {
        PayingCompany company;
        QStringList rows{u"2026-06-01,Hazel,500,H-1207,,,GB82WEST12345698765432"_s,
                         u"2026-06-01,Rowan,310,R-4410"_s, u"2026-06-01,Yew,87,Y-9023"_s};
        company.release(csv(rows));
        company.load(
            {"2026-06-02,Hazel,500,H-1207,,,"_L1 + strangersAccount, u"2026-06-02,Rowan,310,R-4410"_s});
        QCOMPARE(company.alarms(), u"other_account:1");
        rows << u"2026-06-01,Elm,40,E-1"_s;
        company.review(rows, 1);

        const auto countsOf = [](const review::Fates &fates) {
            return u"%1 %2 %3"_s.arg(fates.booked.count).arg(fates.contradicted.count).arg(fates.open.count);
        };
        const review::RunAlarms alarms = must(review::alarmsOfRuns(company.workspace()));
        QCOMPARE(alarms.open.value(2), 1);
        QCOMPARE(countsOf(review::fatesOf(company.show(2), alarms)), u"1 1 1"_s);
        QCOMPARE(countsOf(must(review::progressOfReleases(company.workspace())).first()), u"1 1 1"_s);

        must(review::undoImport(company.workspace(), 1, u"Wrong file"_s));
        QCOMPARE(countsOf(must(review::progressOfReleases(company.workspace())).first()), u"0 0 3"_s);
    }

    void aReleaseTakesANewDate_data()
    {
        QTest::addColumn<QString>("name");
        for (const char *name : {"run.pain001.xml", "run.ach", "run.balanced.ach", "run.bacs.txt", "run.aba"})
            QTest::newRow(name) << QString::fromLatin1(name);
    }
    void aReleaseTakesANewDate()
    {
        QFETCH(QString, name);
        PayingCompany company;
        const QDate day(2026, 6, 9);
        const QByteArray file = company.release(inputFrom("tests/fixtures/intake/"_L1 + name), day);
        const QList<Payment> written = must(intake::read({{}, file}, {})).payments;
        QVERIFY(!written.isEmpty());
        QCOMPARE(std::ranges::count(written, day, &Payment::date), written.size());
    }

    void theNewDateIsTheOneThatCounts()
    {
        PayingCompany company;
        company.release(pain001(usualTransfers()), {2026, 11, 2});
        company.hear(camt({{}, u"2026-11-04"_s}));
        company.hear({{.amount = u"1642.80"_s, .day = u"2026-11-02"_s}});
        QCOMPARE(company.atBank(), u"booked_in_sum booked_in_sum booked_in_sum");
        QCOMPARE(must(review::listAlarms(company.workspace())).size(), 0);

        company.review({u"2026-06-01,Yew,12,Y-1"_s});
        QCOMPARE(errorOf(review::releaseBatch(company.workspace(),
                                              {2, company.path(u"table.csv"_s), {}, {2026, 6, 9}})
                             .result()),
                 ErrorCode::Refused);
    }
};

QTEST_GUILESS_MAIN(TestBanksAnswers)
#include "TestBanksAnswers.moc"
