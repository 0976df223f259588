#include "tests/support/company/Company.h"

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

qsizetype paymentsIn(Company &company)
{
    return must(review::searchPayments(company.workspace(), {})).size();
}

} // namespace

class TestHistory : public QObject
{
    Q_OBJECT

private slots:
    void overlappingFilesAddEachPaymentOnce()
    {
        Company company;
        QCOMPARE(countsOf(company.load({first, second, second})), (QList{3, 0}));
        QCOMPARE(countsOf(company.load({first, second, second})), (QList{0, 3}));
        QCOMPARE(countsOf(company.load({second, second, second, third})), (QList{2, 2}));
        QCOMPARE(countsOf(company.load({u"2026-05-04,FEN LTD,310.00,,,With a memo column"_s})),
                 (QList{0, 1}));
        QCOMPARE(countsOf(company.load({u"2026-05-04,Fen,310,F-772"_s})), (QList{1, 0}));
        QCOMPARE(paymentsIn(company), 6);
        QCOMPARE(company.fault(), QString());
    }

    void oneBadFileImportsNone()
    {
        Company company;
        const review::Input undated{intake::Source::fromText(u"undated.csv"_s, u"vendor,amount\nFen,5\n"_s)};
        QCOMPARE(errorOf(review::importHistory(company.workspace(), {csv({first}), undated}).result()),
                 ErrorCode::Ambiguous);
        QCOMPARE(paymentsIn(company), 0);
    }

    void historyShowsWhatWasPaid()
    {
        Company company;
        company.review({first, u"2026-05-04,Oak,12000,K-9"_s, third});
        const QStringList statement{u"2026-05-06,Fen,310,F-771"_s, u"2026-05-06,Oak,12000,K-9"_s};
        const review::ImportReport report = company.load(statement);
        QCOMPARE(report.confirmed, QList<PaymentId>{1});
        QCOMPARE(report.paidWithoutApproval.value(0).id, 2);
        QCOMPARE(company.show(1).summary.releasable.count, 1);
        QCOMPARE(paymentsIn(company), 3);
        QCOMPARE(countsOf(company.load(statement)), (QList{0, 2}));
        QCOMPARE(errorOf(company.decide(1, Status::Rejected, true)), ErrorCode::Refused);

        // Rejected or not, the money has gone.
        VERIFY_OK(company.decide(2, Status::Rejected));
        QCOMPARE(statusesOf(company.review({u"2026-05-20,Oak,12000,K-9"_s})), u"rejected"_s);
        QVERIFY(must(review::scanHistory(company.workspace())).duplicates.isEmpty());
    }

    void aRowGoesToTheLineThatIsNearestInDate()
    {
        Company company;
        const QString again = u"2026-05-18,Fen,310,F-771"_s;
        company.review({first, again, third});
        must(review::markReturned(company.workspace(), 3, u"Account closed"_s));
        const review::ImportReport report = company.load({again, third});
        QCOMPARE(report.paidWithoutApproval.value(0).id, 2);
        QCOMPARE(statusesOf(company.review({u"2026-05-25,Elm,70,E-12"_s})), u"approved"_s);
    }

    void anEarlierPaymentIsAnOriginalAndNoConfirmation()
    {
        Company company;
        company.review({first});
        QCOMPARE(company.load({u"2026-04-27,Fen,310,F-771"_s}).confirmed.size(), 0);
        QCOMPARE(stopsOf(must(review::recheckBatch(company.workspace(), 1)).payments[0]), u"duplicate"_s);
        QCOMPARE(company.payment(1).status, Status::Held);
    }

    void undoingKeepsWhatAnotherImportHolds()
    {
        Company company;
        company.review({third});
        company.load({first, second, third});
        company.load({second});
        QCOMPARE(statusesOf(company.review({u"2026-05-20,Fen,310,F-771"_s})), u"rejected"_s);
        must(review::undoImport(company.workspace(), 1, u"Another company's file"_s));

        QCOMPARE(company.payment(1).paid, 0);
        QCOMPARE(statusesOf(company.show(2)), u"held"_s);
        QCOMPARE(statusesOf(company.review({u"2026-05-12,Oak,45,,,Paint"_s})), u"rejected"_s);
        QCOMPARE(errorOf(review::undoImport(company.workspace(), 1, u"Again"_s).result()),
                 ErrorCode::Refused);
        QCOMPARE(company.fault(), QString());
    }

    void aScanListsDoublePaymentsLargestFirst()
    {
        Company company;
        company.load({u"2026-05-20,Fen,310,F-771"_s, first, u"2026-01-05,Oak,8433.98,K-55120"_s,
                      u"2026-03-16,Oak,8433.98,K55120"_s, u"2026-01-30,Loft,940,U-7"_s,
                      u"2026-02-27,Loft,940,U-7"_s, u"2026-03-31,Loft,940,U-7"_s,
                      u"2026-04-30,Loft,940,U-7"_s, third, u"2026-05-19,Elm,70,E-12"_s,
                      u"2026-05-25,Elm,-70,E-12"_s});
        company.review({u"2026-06-01,Fen,310,F-771"_s});
        VERIFY_OK(company.decide(12, Status::Approved, true));
        const review::HistoryScan scan = must(review::scanHistory(company.workspace()));
        QCOMPARE(scan.duplicates.size(), 2);
        QCOMPARE((QList{scan.duplicates[0].duplicate.id, scan.duplicates[1].duplicate.id,
                        scan.duplicates[1].original.id}),
                 (QList<PaymentId>{4, 1, 2}));
        QCOMPARE(scan.recoverable.toProse(), u"$8,743.98"_s);
    }

    void answersAreRememberedForTheSameHeader()
    {
        Company company;
        const auto file = [](const char16_t *row) {
            return review::Input{intake::Source::fromText(u"f"_s, u"Date,Payee,Amount\n%1\n"_s.arg(row))};
        };
        review::Input answered = file(u"04/03/2026,Fen,5");
        QCOMPARE(errorOf(review::importHistory(company.workspace(), {answered}).result()),
                 ErrorCode::Ambiguous);
        answered.answers.dateOrder = intake::DateOrder::DayFirst;
        must(review::importHistory(company.workspace(), {answered}));
        QCOMPARE(must(review::reviewBatch(company.workspace(), {file(u"05/06/2026,Oak,6")}))
                     .payments[0]
                     .payment.date,
                 QDate(2026, 6, 5));
    }
};

QTEST_GUILESS_MAIN(TestHistory)
#include "TestHistory.moc"
