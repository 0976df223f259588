#include "tests/support/desk/Desk.h"

using namespace countersign;
using namespace countersign::test;

namespace {

const QString first = u"2026-05-04,Fen,310,F-771"_s;
const QString second = u"2026-05-11,Oak,45,,,Paint"_s;
const QString third = u"2026-05-18,Elm,70,E-12"_s;

QList<int> countsOf(const review::ImportReport &report)
{
    return {report.added, report.alreadyLoaded};
}

qsizetype paymentsIn(Desk &desk)
{
    return must(review::searchPayments(desk.workspace(), {})).size();
}

} // namespace

class TestHistory : public QObject
{
    Q_OBJECT

private slots:
    void overlappingFilesAddEachPaymentOnce()
    {
        Desk desk;
        QCOMPARE(countsOf(desk.load({first, second, second})), (QList{3, 0}));
        QCOMPARE(countsOf(desk.load({first, second, second})), (QList{0, 3}));
        QCOMPARE(countsOf(desk.load({second, second, second, third})), (QList{2, 2}));
        QCOMPARE(countsOf(desk.load({u"2026-05-04,FEN LTD,310.00,,,With a memo column"_s})), (QList{0, 1}));
        QCOMPARE(countsOf(desk.load({u"2026-05-04,Fen,310,F-772"_s})), (QList{1, 0}));
        QCOMPARE(paymentsIn(desk), 6);
        QCOMPARE(desk.fault(), QString());
    }

    void oneBadFileImportsNone()
    {
        Desk desk;
        const review::Input undated{intake::Source::fromText(u"undated.csv"_s, u"vendor,amount\nFen,5\n"_s)};
        QCOMPARE(errorOf(review::importHistory(desk.workspace(), {csv({first}), undated}).result()),
                 ErrorCode::Ambiguous);
        QCOMPARE(paymentsIn(desk), 0);
    }

    void historyShowsWhatWasPaid()
    {
        Desk desk;
        desk.review({first, u"2026-05-04,Oak,12000,K-9"_s, third});
        const QStringList statement{u"2026-05-06,Fen,310,F-771"_s, u"2026-05-06,Oak,12000,K-9"_s};
        const review::ImportReport report = desk.load(statement);
        QCOMPARE(report.confirmed, 1);
        QCOMPARE(report.paidWithoutApproval.value(0).id, 2);
        QCOMPARE(desk.show(1).summary.releasable.count, 1);
        QCOMPARE(paymentsIn(desk), 3);
        QCOMPARE(countsOf(desk.load(statement)), (QList{0, 2}));
        QCOMPARE(errorOf(desk.decide(1, Status::Rejected, true)), ErrorCode::Refused);

        // Rejected or not, the money has gone.
        VERIFY_OK(desk.decide(2, Status::Rejected));
        QCOMPARE(statusesOf(desk.review({u"2026-05-20,Oak,12000,K-9"_s})), u"rejected"_s);
        QVERIFY(must(review::scanHistory(desk.workspace())).duplicates.isEmpty());
    }

    void aRowGoesToTheLineThatIsNearestInDate()
    {
        Desk desk;
        const QString again = u"2026-05-18,Fen,310,F-771"_s;
        desk.review({first, again, third});
        must(review::markReturned(desk.workspace(), 3, u"Account closed"_s));
        const review::ImportReport report = desk.load({again, third});
        QCOMPARE(report.paidWithoutApproval.value(0).id, 2);
        QCOMPARE(statusesOf(desk.review({u"2026-05-25,Elm,70,E-12"_s})), u"approved"_s);
    }

    void anEarlierPaymentIsAnOriginalAndNoConfirmation()
    {
        Desk desk;
        desk.review({first});
        QCOMPARE(desk.load({u"2026-04-27,Fen,310,F-771"_s}).confirmed, 0);
        QCOMPARE(stopsOf(must(review::recheckBatch(desk.workspace(), 1)).payments[0]), u"duplicate"_s);
        QCOMPARE(desk.payment(1).status, Status::Held);
    }

    void undoingKeepsWhatAnotherImportHolds()
    {
        Desk desk;
        desk.review({third});
        desk.load({first, second, third});
        desk.load({second});
        QCOMPARE(statusesOf(desk.review({u"2026-05-20,Fen,310,F-771"_s})), u"rejected"_s);
        must(review::undoImport(desk.workspace(), 1, u"Another company's file"_s));

        QCOMPARE(desk.payment(1).paid, 0);
        QCOMPARE(statusesOf(desk.show(2)), u"held"_s);
        QCOMPARE(statusesOf(desk.review({u"2026-05-12,Oak,45,,,Paint"_s})), u"rejected"_s);
        QCOMPARE(errorOf(review::undoImport(desk.workspace(), 1, u"Again"_s).result()), ErrorCode::Refused);
        QCOMPARE(desk.fault(), QString());
    }

    void aScanListsDoublePaymentsLargestFirst()
    {
        Desk desk;
        desk.load({u"2026-05-20,Fen,310,F-771"_s, first, u"2026-01-05,Oak,8433.98,K-55120"_s,
                   u"2026-03-16,Oak,8433.98,K55120"_s, u"2026-01-30,Loft,940,U-7"_s,
                   u"2026-02-27,Loft,940,U-7"_s, u"2026-03-31,Loft,940,U-7"_s, u"2026-04-30,Loft,940,U-7"_s,
                   third, u"2026-05-19,Elm,70,E-12"_s, u"2026-05-25,Elm,-70,E-12"_s});
        desk.review({u"2026-06-01,Fen,310,F-771"_s});
        VERIFY_OK(desk.decide(12, Status::Approved, true));
        const review::HistoryScan scan = must(review::scanHistory(desk.workspace()));
        QCOMPARE(scan.duplicates.size(), 2);
        QCOMPARE((QList{scan.duplicates[0].duplicate.id, scan.duplicates[1].duplicate.id,
                        scan.duplicates[1].original.id}),
                 (QList<PaymentId>{4, 1, 2}));
        QCOMPARE(scan.recoverable.toProse(), u"$8,743.98"_s);
    }

    void answersAreRememberedForTheSameHeader()
    {
        Desk desk;
        const auto file = [](const char16_t *row) {
            return review::Input{intake::Source::fromText(u"f"_s, u"Date,Payee,Amount\n%1\n"_s.arg(row))};
        };
        review::Input answered = file(u"04/03/2026,Fen,5");
        QCOMPARE(errorOf(review::importHistory(desk.workspace(), {answered}).result()), ErrorCode::Ambiguous);
        answered.answers.dateOrder = intake::DateOrder::DayFirst;
        must(review::importHistory(desk.workspace(), {answered}));
        QCOMPARE(
            must(review::reviewBatch(desk.workspace(), {file(u"05/06/2026,Oak,6")})).payments[0].payment.date,
            QDate(2026, 6, 5));
    }
};

QTEST_GUILESS_MAIN(TestHistory)
#include "TestHistory.moc"
