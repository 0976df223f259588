#include "core/base/Files.h"
#include "tests/support/company/Company.h"

#include <QSet>

using namespace countersign;
using namespace countersign::test;

namespace {

QList<QStringList> rowsOf(const QString &name)
{
    QList<QStringList> rows;
    const QString text = QString::fromUtf8(readFile(sharedDataPath(name), 1 << 24).value()).remove(u'\r');
    for (const QString &line : text.split(u'\n', Qt::SkipEmptyParts).mid(1))
        rows << line.split(u',');
    return rows;
}

Batch reviewTrial(const QString &folder)
{
    Company company;
    const auto input = [&](const char16_t *name) {
        return review::Input{intake::loadSource(sharedDataPath(folder + QString::fromUtf16(name))).value()};
    };
    must(review::importHistory(company.workspace(), {input(u"/history.csv")}));
    return must(review::reviewBatch(company.workspace(), {input(u"/run.csv")}));
}

bool isFlagged(const PaymentRecord &record)
{
    return stopsOf(record).contains(u"duplicate");
}

} // namespace

class TestPublicCases : public QObject
{
    Q_OBJECT

private slots:
    void init() { SKIP_WITHOUT_SHARED_DATA(); }

    void policyCases()
    {
        enum Column {
            Name,
            Part,
            Date,
            Vendor,
            Amount,
            CurrencyCode,
            Reference,
            InvoiceDate,
            Memo,
            Account,
            Expected
        };
        QMap<QString, QList<QStringList>> cases;
        for (const QStringList &row : rowsOf(u"cases.csv"_s))
            cases[row[Name]] << row;
        QVERIFY(cases.size() > 20);
        for (const QList<QStringList> &rows : std::as_const(cases)) {
            QStringList history;
            QStringList run;
            QStringList expected;
            for (const QStringList &row : rows) {
                const QStringList cells = row.mid(Date, 3) + row.mid(Reference, 4) + row.mid(CurrencyCode, 1);
                (row[Part] == u"run" ? run : history) << cells.join(u',');
                if (row[Part] == u"run")
                    expected << u"(%1)"_s.arg(row[Expected]);
            }
            Company company;
            if (!history.isEmpty())
                company.load(history);
            const QString statuses = statusesOf(company.review(run));
            QVERIFY2(statuses.contains(QRegularExpression(expected.join(u' '))),
                     qPrintable(rows[0][Name] + u' ' + statuses));
        }
    }

    void theTrialMeetsItsTargets()
    {
        const Batch batch = reviewTrial(u"trial"_s);
        QSet<int> planted;
        for (const QStringList &row : rowsOf(u"trial/planted.csv"_s))
            planted << row[0].toInt();
        QList<PaymentRecord> untouched = batch.payments;
        untouched.removeIf(
            [&](const PaymentRecord &record) { return planted.contains(record.payment.line); });
        const qsizetype noise = std::ranges::count_if(untouched, isFlagged);
        const qsizetype stopped = std::ranges::count_if(untouched, [](const PaymentRecord &record) {
            return record.status != Status::Approved && stopsOf(record) != u"over_limit";
        });

        QCOMPARE(batch.payments.size(), 15'399);
        QCOMPARE_GE(100 * (std::ranges::count_if(batch.payments, isFlagged) - noise), 99 * planted.size());
        QCOMPARE_LE(10'000 * noise, 45 * untouched.size());
        QCOMPARE_LE(1000 * std::ranges::count(untouched, Status::Rejected, &PaymentRecord::status),
                    untouched.size());
        QCOMPARE_LE(1000 * stopped, 24 * untouched.size());
    }

    void theMemoTrialMeetsItsTargets()
    {
        const Batch batch = reviewTrial(u"memo-trial"_s);
        QCOMPARE_LE(1000 * batch.summary.rejected.count, 5 * batch.payments.size());
        QCOMPARE_LE(100 * std::ranges::count_if(batch.payments, isFlagged), 3 * batch.payments.size());
    }
};

QTEST_GUILESS_MAIN(TestPublicCases)
#include "TestPublicCases.moc"
