#include "tests/benchmarks/window/Million.h"

#include "core/review/outputs/Exporting.h"
#include "tests/support/company/Company.h"

#include <QRandomGenerator>

#include <atomic>
#include <cmath>

namespace countersign::test {
namespace {

constexpr int allPayments = 1'000'000;
constexpr int linesOfARun = 10'000;
constexpr int vendorCount = 8000;
/// So a month has 20,000 lines, and a year 200,000.
constexpr int daysBetweenRuns = 18;

/// Four years of payments. A few vendors get most of them, and in every 200 lines one repeats the line
/// before, and two repeat it with the reference keyed differently.
class Payer
{
public:
    Payer()
    {
        const QStringList trades =
            u"Freight Supply Foods Electric Paving Medical Print Systems"_s.split(u' ');
        for (int vendor = 0; vendor < vendorCount; ++vendor)
            m_vendors << word().toUpper() + u' ' + trades[vendor % trades.size()];
    }

    review::Input next(int lines)
    {
        QString text = u"date,vendor,amount,reference,memo\n"_s;
        QString line;
        for (int count = 0; count < lines; ++count, ++m_written) {
            const int chance = line.isEmpty() ? 3 : m_random.bounded(200);
            if (chance >= 3)
                line = freshLine();
            text += chance == 1 || chance == 2 ? QString(line).replace("INV-"_L1, "INV"_L1) : line;
        }
        return {{u"payments-%1.csv"_s.arg(m_written), text.toUtf8()}};
    }

private:
    QString word()
    {
        QString made;
        for (int syllable = 0; syllable < 4; ++syllable)
            made.append("bdfghklmnprstvz"_L1[m_random.bounded(15)]).append("aeiou"_L1[m_random.bounded(5)]);
        return made;
    }

    QString freshLine()
    {
        const int vendor = int(vendorCount * std::pow(m_random.generateDouble(), 3));
        const double usual = 40 * std::pow(1.06, (vendor * 37 + 20) % 100);
        const Money amount{qint64(100 * usual * (0.3 + 1.4 * m_random.generateDouble()))};
        const QString reference = m_written == 0 ? QString(oldestReference)
                                                 : u"INV-%1"_s.arg(m_random.bounded(10'000'000, 99'999'999));
        return u"%1,%2,%3,%4,Order of %5 for site %6\n"_s.arg(
            isoDate(QDate(2021, 4, 18).addDays(m_written / 685)), m_vendors[vendor], amount.toDecimal(),
            reference, word(), QString::number(m_random.bounded(300)));
    }

    QRandomGenerator m_random{1};
    QStringList m_vendors;
    int m_written = 0;
};

} // namespace

void fillWithAMillion(const QString &location, int batches)
{
    std::atomic runsToCome = batches;
    review::Workspace workspace({location, u"officer"_s, [&] {
                                     return timeOfLastRun.addDays(qint64(-daysBetweenRuns) * runsToCome);
                                 }});
    Payer payer;
    must(review::importHistory(workspace, {payer.next(allPayments - batches * linesOfARun)}));
    for (int run = 1; run < batches; ++run) {
        --runsToCome;
        const Batch batch = must(review::reviewBatch(workspace, {payer.next(linesOfARun)}));
        review::Decision decision{.status = Status::Approved, .reason = u"Checked"_s};
        for (const PaymentRecord &line : batch.payments) {
            if (line.status == Status::Held)
                decision.payments << line.id;
        }
        must(review::decide(workspace, decision));
        must(review::exportBatch(workspace, batch.summary.id, review::ExportFormat::Summary, {}));
    }
    --runsToCome;
    must(review::reviewBatch(workspace, {payer.next(linesOfARun)}));
}

} // namespace countersign::test
