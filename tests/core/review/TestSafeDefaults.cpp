#include "core/base/Files.h"
#include "core/review/browsing/Overviews.h"
#include "core/review/outputs/Exporting.h"
#include "core/review/outputs/Releasing.h"
#include "core/review/record/Backups.h"
#include "tests/support/company/Company.h"

#include <filesystem>
#ifdef Q_OS_UNIX
#include <sys/stat.h>
#endif

using namespace countersign;
using namespace countersign::test;

namespace {

review::Input typed(const QString &text)
{
    return {intake::Source::fromText(u"run.txt"_s, text)};
}

QByteArray contentOf(const QString &path)
{
    return readFile(path, 1 << 24).value_or(QByteArray());
}

Result<review::Release> releaseTo(Company &company, BatchId batch, const QString &name)
{
    return review::releaseBatch(company.workspace(), {batch, company.path(name)}).result();
}

bool exportTo(Company &company, BatchId batch, review::ExportFormat format, const QString &name)
{
    return review::exportBatch(company.workspace(), batch, format, company.path(name)).result().has_value();
}

} // namespace

/// What must hold with no setting changed.
class TestSafeDefaults : public QObject
{
    Q_OBJECT

private slots:
    void noColumnOfTextIsOverlooked()
    {
        Company company;
        const auto reviewed = [&](const QString &text) {
            return must(
                review::reviewBatch(company.workspace(), {{intake::Source::fromText(u"run.csv"_s, text)}}));
        };
        const Batch numbered =
            reviewed(u"Datum;Empfänger;Betrag;Verwendungszweck 1;Verwendungszweck2\n"
                     "28.05.2026;Fen;2.812,42;Toner;bitte dringend\n28.05.2026;Oak;31,20;;Nägel"_s);
        QCOMPARE(numbered.payments.first().payment.memo, u"Toner bitte dringend");
        QCOMPARE(numbered.payments.last().payment.memo, u"Nägel");
        QCOMPARE(statusesOf(numbered), u"held approved");

        const Batch noted = reviewed(u"date,vendor,amount,description,notes\n"
                                     "2026-06-01,Elm,81.30,Toner,Now to GB29 NWBK 6016 1331 9268 19\n"
                                     "2026-06-01,Ash,44.65,Nails,Order 4500018823\n"
                                     "2026-06-01,Yew,19.20,Glue,Do not pay"_s);
        QCOMPARE(statusesOf(noted), u"held approved held");
        QVERIFY(
            noted.payments.first().reason.contains(u"“notes” is not read, and names the account GB29 NWBK"));
    }

    void aDoubtHoldsItsLineUntilAnOfficerHasSeenIt()
    {
        Company company;
        const Batch batch = must(
            review::reviewBatch(company.workspace(), {typed(u"Pay Alder half of $700\nPay Birch $41"_s)}));
        QCOMPARE(statusesOf(batch), u"held approved"_s);
        QCOMPARE(stopsOf(batch.payments[0]), u"doubtful_reading"_s);
        QVERIFY(batch.payments[0].reason.contains(u"Pay Alder half of $700"));
        QCOMPARE(statusesOf(must(review::recheckBatch(company.workspace(), 1))), u"held approved"_s);
        VERIFY_OK(company.decide(1, Status::Approved));
        QCOMPARE(releaseTo(company, 1, u"bank.txt"_s).value().released.count, 2);
    }

    void aNameThatWasPaidBeforeIsAName()
    {
        Company company;
        company.load({u"2026-05-04,Kestrel Cleaning,75"_s});
        const QString text =
            u"pay kestrel cleaning $60\npay alder tools $61\npay kestrel cleaning $62 if it rains"_s;
        QCOMPARE(statusesOf(must(review::reviewBatch(company.workspace(), {typed(text)}))),
                 u"approved held held"_s);
    }

    void aWrongTotalIsOneCaseThatACorrectedFileSettles()
    {
        Company company;
        const QString rows = u"Vendor,Amount\nAlder,10.50\nBirch,20.25\nTotal,%1\n"_s;
        const Batch wrong = must(review::reviewBatch(company.workspace(), {typed(rows.arg(u"20.75"))}));
        QCOMPARE(statusesOf(wrong), u"held held"_s);
        QCOMPARE(review::casesOf(wrong.payments).size(), 1);
        const Batch right = must(
            review::reviewBatch(company.workspace(), {.input = typed(rows.arg(u"30.75")), .revises = 1}));
        QCOMPARE(statusesOf(right), u"approved approved"_s);
    }

    void anAssumedCurrencyTellsNoDebtsApart_data()
    {
        QTest::addColumn<QString>("paid");
        QTest::addColumn<QString>("line");
        QTest::addColumn<QString>("stops");
        const auto row = [](const char *name, QStringView paid, QStringView line, bool isHeld) {
            QTest::newRow(name) << "2026-05-29,Fen,"_L1 + paid.toString()
                                << "2026-06-01,Fen,"_L1 + line.toString()
                                << (isHeld ? u"possible_duplicate"_s : QString());
        };
        row("in the run", u"417,F-8812,,,,EUR", u"417,F-8812", true);
        row("in history", u"417,F-8812", u"417,F 8812,,,,EUR", true);
        row("other decimals", u"417,F-8812,,,,JPY", u"417,F-8812", true);
        row("a sign for several", u"417,F-8812,,,,CAD", u"$417,F-8812", true);
        row("no reference", u"417,,,Toner,,EUR", u"417,,,Toner", true);
        row("both are stated", u"417,F-8812,,,,EUR", u"417,F-8812,,,,USD", true);
        row("another invoice", u"417,F-8812,,,,EUR", u"417,G-1290", false);
    }

    void anAssumedCurrencyTellsNoDebtsApart()
    {
        QFETCH(QString, paid);
        QFETCH(QString, line);
        QFETCH(QString, stops);
        Company company;
        company.load({paid});
        QCOMPARE(stopsOf(company.review({line}).payments[0]), stops);
    }

    void limitsFollowACurrencysRoughSize()
    {
        Company company;
        company.setPolicy({u"vendor_limit.Elm=300"_s, u"amount_limit.CHF=20000"_s});
        QCOMPARE(statusesOf(company.review(
                     {u"2026-06-01,Ash,3500.50,,,,,KWD"_s, u"2026-06-01,Bay,2900.50,,,,,KWD"_s,
                      u"2026-06-01,Fir,85000.50,,,,,SEK"_s, u"2026-06-01,Oak,1000001,,,,,JPY"_s,
                      u"2026-06-01,Yew,15000.50,,,,,CHF"_s, u"2026-06-01,Elm,400,,,,,EUR"_s})),
                 u"held approved approved held approved held"_s);
        company.setPolicy({u"four_eyes_above=500"_s});
        const PaymentRecord dinars = company.review({u"2026-06-01,Ash,200.50,,,,,KWD"_s}).payments[0];
        QVERIFY(dinars.has(FindingKind::SecondApproval));
        QCOMPARE(errorOf(company.decide(dinars.id, Status::Approved)), ErrorCode::Refused);
        QVERIFY(company.setPolicy({u"vendor_limit.EUR.Elm=900"_s}).proposed);
    }

    void accountsPayableGetsTheMessageAndTheUnreadableRows()
    {
        Company company;
        const QStringList rows{u"2026-06-01,Ash,12000"_s, u"2026-06-01,Bay,13000"_s, u"2026-06-01,Elm,5"_s,
                               u"2026-06-31,Fir,6"_s};
        company.review(rows);
        review::Decision decision{.payments = {1},
                                  .status = Status::Approved,
                                  .reason = u"Suspected fraud"_s,
                                  .message = u"See the order"_s};
        QCOMPARE(errorOf(review::decide(company.workspace(), decision).result()), ErrorCode::Usage);
        decision.status = Status::Rejected;
        must(review::decide(company.workspace(), decision));
        must(review::decide(company.workspace(), {{2}, Status::Rejected, u"Suspected fraud"_s}));
        company.review(rows + QStringList{u"2026-06-01,Oak,7"_s}, 1);
        const QByteArray list = contentOf(releaseTo(company, 2, u"bank.csv"_s).value().rejectedListPath);
        QVERIFY(list.contains("See the order") && list.contains("Not approved for payment.") &&
                list.contains("Fir | 6"));
        QVERIFY(!list.contains("fraud"));
    }

    void noOutputReplacesWhatCannotBeMadeAgain()
    {
        using enum review::ExportFormat;
        Company company;
        const review::Input first = csv({u"2026-06-01,Ash,5"_s});
        must(review::reviewBatch(company.workspace(), {first}));
        company.review({u"2026-06-01,Bay,6"_s});
        VERIFY_OK(writeFile(company.path(u"source.csv"_s), first.source.bytes));
        VERIFY_OK(writeFile(company.path(u"edited.csv"_s), first.source.bytes + "\n2026-06-01,Elm,7"));
        VERIFY_OK(review::Workspace({company.path(u"other.db"_s)}).opened().result());
        VERIFY_OK(releaseTo(company, 1, u"bank.csv"_s));
        QVERIFY(exportTo(company, 1, Full, u"full.json"_s));

        for (const QString &name : {u"source.csv"_s, u"edited.csv"_s, u"other.db"_s, u"other.db-wal"_s,
                                    u"other.db-journal."_s, u"bank.csv"_s, u"full.json"_s}) {
            const QByteArray before = contentOf(company.path(name));
            QVERIFY2(!releaseTo(company, 2, name) && !exportTo(company, 2, Csv, name) &&
                         !exportTo(company, 2, Full, name),
                     qPrintable(name));
            QCOMPARE(contentOf(company.path(name)), before);
        }
        QCOMPARE(company.payment(2).release, 0);
        QVERIFY(!exportTo(company, 1, Summary, u"full.json"_s));
        QVERIFY(exportTo(company, 1, Full, u"full.json"_s));
        for (const auto &[batch, format] : {std::pair{1, Xlsx}, {1, Csv}, {2, Summary}, {2, Summary}})
            QVERIFY(exportTo(company, batch, format, u"report"_s));
        QVERIFY(!exportTo(company, 1, Summary, u"report"_s));
        must(review::releaseAgain(company.workspace(), 1, 1, company.path(u"bank.csv"_s)));
    }

    void aPipeIsNotReplacedByAFile()
    {

#ifdef Q_OS_UNIX
        Company company;
        company.review({u"2026-06-01,Bay,6"_s});
        const QString pipe = company.path(u"pipe"_s);
        QCOMPARE(mkfifo(qPrintable(pipe), S_IRUSR | S_IWUSR), 0);
        QVERIFY(!exportTo(company, 1, review::ExportFormat::Csv, u"pipe"_s));
        QVERIFY(!releaseTo(company, 1, u"pipe"_s));
        QVERIFY(!review::backUp(company.workspace(), pipe).result());
        QVERIFY(std::filesystem::is_fifo(pipe.toStdString()));
        QCOMPARE(company.payment(1).release, 0);
#else
        QSKIP("Only Unix has pipes among its files.");
#endif
    }

    void theOverviewAddsUpPastSixtyFourBits()
    {
        Company company;
        constexpr int linesOfFile = 5000;
        for (const int file : {1, 2}) {
            QStringList rows;
            for (int line = 0; line < linesOfFile; ++line)
                rows << u"2026-06-01,Redacted,9999999999999.99,%1"_s.arg(file);
            company.review(rows);
        }
        const Overview overview = must(review::overview(company.workspace(), {}));
        QCOMPARE(overview.checked.totals.toProse(), u"$99,999,999,999,999,900.00"_s);
        QCOMPARE(overview.vendors.first().total.toDecimal(), u"99999999999999900.00"_s);
    }

    void whatTheReleasedVersionApprovedStillLeavesUnlessItWasMisread()
    {
        SKIP_ON_SERVER();
        Company company;
        company.leave();
        QFile::remove(company.location());
        QVERIFY(
            QFile::copy(projectPath(u"tests/fixtures/format-3-approved.countersign"_s), company.location()));
        company.seat(u"first"_s);
        QCOMPARE(releaseTo(company, 1, u"dotted.csv"_s).value().released.count, 1);
        QCOMPARE(releaseTo(company, 3, u"typed.txt"_s).value().released.count, 1);
        QCOMPARE(stopsOf(company.show(3).payments[0]), u"doubtful_reading"_s);
        QCOMPARE(stopsOf(company.review({u"2026-06-01,Cedar Print,412.35,CP-88120,,,,EUR"_s}).payments[0]),
                 u"possible_duplicate"_s);
        QCOMPARE(company.fault(), QString());
    }
};

QTEST_GUILESS_MAIN(TestSafeDefaults)
#include "TestSafeDefaults.moc"
