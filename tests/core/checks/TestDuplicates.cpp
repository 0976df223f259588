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

    void aFindingNamesTheOriginalAndWhatDiffers()
    {
        Company company;
        company.load({u"2026-03-10,Marsh,2417.35,ME-40718,2026-03-02"_s});
        const Finding finding =
            company.review({u"2026-05-04,Marsh,2417.35,ME-47018,2026-03-02"_s}).payments[0].findings[0];
        QCOMPARE(
            finding.message.text(),
            u"May repeat the payment to Marsh for $2,417.35 on 2026-03-10, with two characters of the reference swapped"_s);
        QCOMPARE(finding.related, QList<PaymentId>{1});
        QCOMPARE(finding.differing, (QStringList{u"date"_s, u"reference"_s}));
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
