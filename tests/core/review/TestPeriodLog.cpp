#include "core/base/Files.h"
#include "core/base/Json.h"
#include "core/ledger/Ledger.h"
#include "core/llm/schema/Schema.h"
#include "core/review/browsing/Overviews.h"
#include "core/review/browsing/PeriodLogs.h"
#include "core/review/log/LogExport.h"
#include "core/review/outputs/Releasing.h"
#include "tests/support/company/Company.h"
#include "tests/support/company/PostgresServer.h"

#include <QRandomGenerator>

using namespace countersign;
using namespace countersign::test;

namespace {

using Ids = QList<PaymentId>;

const QString paidBefore = u"2026-05-27,Alder,100.10,AL-4471,,,NL91ABNA0417164300"_s;
const QString repeated = u"2026-06-02,Alder,100.10,AL-4471,,,NL91ABNA0417164300"_s;
const QString diverted = u"2026-06-02,Birch,900,B77,,,DE89370400440532013000"_s;
const QString slipped = u"2026-06-02,Cedar,41000,C800"_s;
const QString clean = u"2026-06-02,Dunn,70,D700,,Tea,GB82WEST12345698765432"_s;

/// Payments 5 to 8: a duplicate, a fraud and a slip, which are all stopped, and a clean line.
void stopThree(Company &company)
{
    company.load({paidBefore, u"2026-01-05,Birch,800,B1,,,FR1420041010050500013M02606"_s,
                  u"2026-01-05,Cedar,400,C1"_s, u"2026-01-05,Dunn,60,D1,,,GB82WEST12345698765432"_s});
    company.review({repeated, diverted, slipped, clean});
    must(company.decide(6, Status::Rejected));
    must(review::decide(company.workspace(),
                        {.payments = {7}, .reason = u"Decimal slip"_s, .cause = Cause::Error}));
}

PeriodLog logOf(Company &company, const LogQuery &query = {})
{
    return must(review::openLog(company.workspace(), query, 0)).log;
}

QString stoppedByCause(const PeriodLog &log)
{
    QStringList parts;
    for (const Cause cause : allCauses) {
        if (const Tally tally = log.stoppedFor(cause); tally.count > 0)
            parts << nameOf(cause) + u' ' + tally.totals.toProse();
    }
    return parts.join(u", ");
}

const QString threeStopped = u"duplicate $100.10, fraud $900.00, error $41,000.00"_s;

QByteArray exportOf(Company &company, const LogQuery &query, review::LogFormat format)
{
    const QString path = company.path("log."_L1 + review::logFormatNames[qsizetype(format)]);
    must(review::exportLog(company.workspace(), query, {format, path}));
    return must(readFile(path, 1 << 26));
}

} // namespace

class TestPeriodLog : public QObject
{
    Q_OBJECT

private slots:
    void whatWasStoppedStaysStoppedAndCountsOnce()
    {
        Company company;
        stopThree(company);
        QCOMPARE(stoppedByCause(logOf(company)), threeStopped);

        company.review({diverted, clean}, 1);
        QCOMPARE(stoppedByCause(logOf(company)), threeStopped);
        const Batch last = company.review({clean, u"2026-06-02,Cedar,410,C800"_s}, 2);
        const PeriodLog log = logOf(company);
        QCOMPARE(stoppedByCause(log), threeStopped);
        QCOMPARE(log.checked.count, 5);
        QCOMPARE(must(review::overview(company.workspace(), {})).stopped, log.stopped);

        must(review::withdrawBatch(company.workspace(), last.summary.id, u"Wrong week"_s));
        QCOMPARE(logOf(company).checked, log.stopped);
        QCOMPARE(company.fault(), QString());
    }

    void aLineThatIsStoppedAgainAfterAWithdrawalCountsOnce()
    {
        Company company;
        stopThree(company);
        must(review::withdrawBatch(company.workspace(), 1, u"Wrong file"_s));
        company.review({repeated, clean});
        QCOMPARE(stoppedByCause(logOf(company)), threeStopped);
    }

    void correctionsNeverChangeWhatWasStopped()
    {
        QRandomGenerator random(19);
        for (int round = 0; round < 3; ++round) {
            Company company;
            stopThree(company);
            QStringList lines{repeated, diverted, slipped, clean};
            for (BatchId batch = 1; lines.size() > 1;) {
                lines.removeAt(random.bounded(lines.size()));
                std::shuffle(lines.begin(), lines.end(), random);
                batch = company.review(lines, batch).summary.id;
                QCOMPARE(stoppedByCause(logOf(company)), threeStopped);
            }
        }
    }

    void aPeriodGoesByTheDecisionOrByThePayment()
    {
        Company company;
        company.review({u"2026-07-01,Alder,10,A1"_s, u"2026-07-02,Birch,12000,B1"_s});
        company.advanceClock(40);
        must(company.decide(2, Status::Rejected));
        // A corrected file carries both verdicts over, and their days with them.
        company.advanceClock(40);
        company.review(
            {u"2026-07-01,Alder,10,A1"_s, u"2026-07-02,Birch,12000,B1"_s, u"2026-09-01,Cedar,5,C1"_s}, 1);
        const auto inMonth = [&](int month, DateOf by) {
            return logOf(company, {{QDate(2026, month, 1).addDays(-1), QDate(2026, month, 28), by}}).ids;
        };
        QCOMPARE(inMonth(6, DateOf::Verdict), Ids{3});
        QCOMPARE(inMonth(7, DateOf::Verdict), Ids{4});
        QCOMPARE(inMonth(8, DateOf::Verdict), Ids{5});
        QCOMPARE(inMonth(6, DateOf::Payment), Ids());
        QCOMPARE(inMonth(7, DateOf::Payment), (Ids{3, 4}));
    }

    void filtersNarrowTheEntriesAndNotTheFigures()
    {
        Company company;
        stopThree(company);
        const auto found = [&](const LogFilter &filter) { return logOf(company, {.filter = filter}).ids; };
        QCOMPARE(found({.status = Status::Rejected}), (Ids{5, 6, 7}));
        QCOMPARE(found({.cause = Cause::Fraud}), Ids{6});
        QCOMPARE(found({.finding = FindingKind::OverLimit}), Ids{7});
        QCOMPARE(found({.text = u"de89 3704 0044"_s}), Ids{6});
        QCOMPARE(found({.text = u"decimal"_s}), Ids{7});
        QCOMPARE(found({.text = u"70,0"_s, .amount = u"70.0"_s}), Ids{8});
        QCOMPARE(found({.text = u"%' OR 1=1 --"_s}), Ids());
        QCOMPARE(logOf(company, {.filter = {.cause = Cause::Fraud}}).checked.count, 4);
        QCOMPARE(logOf(company, {.order = LogOrder::Amount, .isDescending = true}).ids, (Ids{7, 6, 5, 8}));
        QCOMPARE(logOf(company, {.order = LogOrder::Decided, .isDescending = true}).ids.first(2),
                 (Ids{7, 6}));
    }

    void anExportIsWhatWasShownAndFitsItsSchema()
    {
        Company company;
        stopThree(company);
        const LogQuery fraud{.filter = {.cause = Cause::Fraud}};
        const Json log = Json::parse(exportOf(company, fraud, review::LogFormat::Json).toStdString());
        QCOMPARE(llm::Schema::builtIn(u"period-log"_s).validate(log), QStringList());
        QCOMPARE(toBytes(log["entries"]),
                 R"([{"payment":6,"batch":1,"date":"2026-06-02","vendor":"Birch","amount":"900.00",)"
                 R"("currency":"USD","reference":"B77","account":"DE89370400440532013000","memo":"",)"
                 R"("status":"rejected","findings":["account_changed"],"cause":"fraud",)"
                 R"("reason":"Checked with the vendor","decided_by":"first",)"
                 R"("decided_at":"2026-06-01T09:30:00Z","released":false,"bank":"","entity":""}])");
        QCOMPARE(toBytes(log["period"]["stopped"]), R"({"count":3,"totals":{"USD":"42000.10"}})");
        QCOMPARE(exportOf(company, fraud, review::LogFormat::Csv).count('\n'), 2);
    }

    void aLongLogIsWrittenWhole()
    {
        Company company;
        QStringList rows;
        for (int row = 0; row < 2100; ++row)
            rows << u"2026-06-02,=Vendor %1,%2.25,R%1"_s.arg(row).arg(row + 1);
        company.review(rows);
        const Json log = Json::parse(exportOf(company, {}, review::LogFormat::Json).toStdString());
        QCOMPARE(log["entries"].size(), 2100U);
        QCOMPARE(textAt(log["entries"].back(), "amount"), u"2100.25"_s);
        QCOMPARE(exportOf(company, {}, review::LogFormat::Csv).count("\"'=Vendor"), 2100);
    }

    void aLedgerThatWasAlteredExportsNothing()
    {
        if (testsOnServer())
            QSKIP("The server refuses this statement to an officer.");
        Company company;
        stopThree(company);
        must(company.workspace().write<void>([](review::Session &session) {
            return session.ledger.database().run(u"UPDATE payments SET status = 'approved' WHERE id = 6"_s);
        }));
        const QString path = company.path(u"log.json"_s);
        QCOMPARE(
            errorOf(review::exportLog(company.workspace(), {}, {review::LogFormat::Json, path}).result()),
            ErrorCode::Mismatch);
        QVERIFY(!QFile::exists(path));
    }

    void aChangedLineThatIsStoppedAgainCountsOnce()
    {
        Company company;
        stopThree(company);
        const PaymentRecord changed =
            company.review({u"2026-06-02,Cedar,40999,C801"_s, clean}, 1).payments.first();
        QVERIFY(changed.has(FindingKind::RejectedBefore));
        must(company.decide(changed.id, Status::Rejected));
        QCOMPARE(stoppedByCause(logOf(company)), u"duplicate $100.10, fraud $900.00, error $40,999.00"_s);
    }

    void noDetourFreesWhatAnOfficerStopped_data()
    {
        QTest::addColumn<QList<Status>>("decisions");
        QTest::addColumn<QStringList>("files");
        // An empty file stands for a withdrawal.
        const QString same = u"2026-06-02,Cedar,412.55,C-231,,Paper"_s;
        const QString other = u"2026-06-02,Elm,9,E-1,,Tea"_s;
        using enum Status;
        QTest::newRow("rejected, another reference")
            << QList{Rejected} << QStringList{u"2026-06-02,Cedar,412.55,C-232,,Paper"_s};
        QTest::newRow("rejected, changed twice")
            << QList{Rejected}
            << QStringList{u"2026-06-02,Cedar,400,,,Paper"_s, u"2026-06-02,Cedar,400,,,Papers"_s};
        QTest::newRow("raised, another memo") << QList<Status>()
                                              << QStringList{u"2026-06-02,Cedar,912.55,C-231,,Paper"_s,
                                                             u"2026-06-02,Cedar,912.55,C-231,,Papers"_s};
        QTest::newRow("held, withdrawn") << QList{Held} << QStringList{{}, same};
        QTest::newRow("held, dropped and added") << QList{Held} << QStringList{other, same};
        QTest::newRow("rejected and held, redated")
            << QList{Rejected, Held} << QStringList{u"2026-06-03,Cedar,412.55,C-231,,Paper"_s};
        QTest::newRow("rejected and held, withdrawn") << QList{Rejected, Held} << QStringList{{}, same};
    }

    void noDetourFreesWhatAnOfficerStopped()
    {
        QFETCH(const QList<Status>, decisions);
        QFETCH(const QStringList, files);
        Company company;
        Batch batch = company.review({u"2026-06-02,Cedar,412.55,C-231,,Paper"_s});
        for (const Status status : decisions)
            must(company.decide(1, status, true));
        for (const QString &row : files) {
            if (row.isEmpty())
                must(review::withdrawBatch(company.workspace(), std::exchange(batch.summary.id, 0),
                                           u"Wrong file"_s));
            else
                batch = company.review({row}, batch.summary.id);
        }
        QCOMPARE(statusesOf(batch), u"held"_s);
        must(company.decide(batch.payments.first().id, Status::Approved));
        QCOMPARE(
            must(review::releaseBatch(company.workspace(), {batch.summary.id, company.path(u"bank.csv"_s)}))
                .released.count,
            1);
        QCOMPARE(company.fault(), QString());
    }

    void aHoldOutlastsTheChecksAndACorrection()
    {
        Company company;
        stopThree(company);
        must(company.decide(8, Status::Held));
        QCOMPARE(must(review::recheckBatch(company.workspace(), 1)).payments.last().status, Status::Held);
        const PaymentRecord carried = company.review({clean}, 1).payments.first();
        QCOMPARE(stopsOf(carried), u"officers_hold"_s);
        must(company.decide(carried.id, Status::Approved));
        QCOMPARE(
            must(review::releaseBatch(company.workspace(), {2, company.path(u"bank.csv"_s)})).released.count,
            1);
        QCOMPARE(errorOf(company.decide(carried.id, Status::Held)), ErrorCode::Refused);
        QCOMPARE(company.fault(), QString());
    }
};

QTEST_GUILESS_MAIN(TestPeriodLog)
#include "TestPeriodLog.moc"
