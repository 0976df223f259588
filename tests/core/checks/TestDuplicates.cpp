#include "core/base/Files.h"
#include "tests/support/company/Company.h"

using namespace countersign;
using namespace countersign::test;

class TestDuplicates : public QObject
{
    Q_OBJECT

private slots:
    void verdicts_data()
    {
        QTest::addColumn<QString>("history");
        QTest::addColumn<QString>("run");
        QTest::addColumn<QString>("statuses");
        const QString table =
            QString::fromUtf8(must(readFile(projectPath(u"tests/fixtures/duplicates.tsv"_s), 1 << 20)));
        for (const QString &line : table.split(u'\n', Qt::SkipEmptyParts)) {
            if (const QStringList cells = line.split(u'\t'); !line.startsWith(u'#'))
                QTest::newRow(qPrintable(cells[0])) << cells[1] << cells[2] << cells[3];
        }
    }

    void verdicts()
    {
        QFETCH(QString, history);
        QFETCH(QString, run);
        Company company;
        if (!history.isEmpty())
            company.load(history.split(u';'));
        const Batch batch = company.review(run.split(u';'));
        QTEST(statusesOf(batch), "statuses");
        for (const PaymentRecord &record : batch.payments) {
            if (record.status != Status::Approved)
                QCOMPARE(stopsOf(record),
                         record.status == Status::Held ? u"possible_duplicate"_s : u"duplicate"_s);
        }
    }

    void aHistoryRowWithoutADateStillHoldsItsInvoice()
    {
        Company company;
        company.load({u"2026-03-10,Oak,5,K-1"_s, u",Marsh,2417.35,ME-40718"_s});
        QCOMPARE(
            statusesOf(company.review({u"2026-05-04,Marsh,2417.35,ME-40718"_s, u"2026-05-04,Marsh,9,M-2"_s})),
            u"held approved"_s);
    }

    void theScanRanksByLikelihoodTimesAmount()
    {
        Company company;
        company.load({u"2026-03-10,Marsh,2417.35,ME-40718,2026-03-02"_s,
                      u"2026-04-14,Marsh,2417.35,ME-40718,2026-03-02"_s, u"2026-03-10,Oak,5000,,,Roof"_s,
                      u"2026-03-13,Oak,5000,,,Roof"_s, u"2026-03-14,Oak,5000,,,Roof"_s,
                      u"2026-03-10,Elm,41.17,E-90862"_s, u"2026-04-20,Elm,41.17,,,Invoice E-90862"_s});
        const auto found = must(review::scanHistory(company.workspace())).duplicates;
        const auto stake = [](const review::LikelyDuplicate &one) {
            return one.duplicate.payment.amount.minorUnits * one.finding.score;
        };
        QVERIFY(std::ranges::is_sorted(found, std::greater(), stake));
        QCOMPARE(found.last().duplicate.payment.memo, u"Invoice E-90862"_s);
    }

    void theOriginalIsFoundAmongThousandsOfEqualLines()
    {
        Company company;
        const Batch batch = company.review(QStringList(3000, u"2026-05-04,Fen,9,F-771"_s));
        QCOMPARE(batch.summary.rejected.count, 2999);
        QCOMPARE(batch.payments.last().findings[0].related, QList<PaymentId>{1});
    }
};

QTEST_GUILESS_MAIN(TestDuplicates)
#include "TestDuplicates.moc"
