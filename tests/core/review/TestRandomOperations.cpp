#include "core/base/Files.h"
#include "core/review/outputs/Releasing.h"
#include "tests/support/company/Company.h"

#include <QRandomGenerator>

using namespace countersign;
using namespace countersign::test;

namespace {

/// Does anything that an officer can, in any order, with a handful of invoices that keep coming back.
class Officer
{
public:
    explicit Officer(quint32 seed) : m_dice(seed) {}

    void act()
    {
        const QList<BatchSummary> batches = must(review::listBatches(workspace()));
        const int action = batches.isEmpty() ? 0 : pick(14);
        if (action < 2)
            return bring(0);
        const Batch batch = m_company.show(batches[pick(std::min<qsizetype>(batches.size(), 3))].id);
        const BatchId id = batch.summary.id;
        const PaymentRecord line = batch.payments[pick(batch.payments.size())];
        if (action < 7)
            return decide(line, std::array{Status::Approved, Status::Approved, Status::Rejected,
                                           Status::Held}[pick(4)]);
        switch (action) {
        case 7:
            return bring(id);
        case 8:
            return allowRefusal(review::recheckBatch(workspace(), id).result());
        case 9:
            return allowRefusal(
                pick(2) == 0 ? review::withdrawBatch(workspace(), id, u"x"_s).result().map([](auto) {})
                             : review::markReturned(workspace(), line.id, u"x"_s).result().map([](auto) {}));
        case 10:
            return pick(3) != 0 ? allowRefusal(review::importHistory(workspace(), {csv({anyRow()})}).result())
                                : allowRefusal(review::undoImport(workspace(), 1 + pick(3), u"x"_s).result());
        default:
            return release(id);
        }
    }

    QString fault() { return m_faults.isEmpty() ? m_company.fault() : m_faults.first(); }

    int released = 0;
    int releasedOverDuplicates = 0;

private:
    review::Workspace &workspace() { return m_company.workspace(); }
    int pick(qsizetype count) { return m_dice.bounded(int(count)); }

    /// Each row has a memo of its own, which follows it into the release file.
    QString anyRow()
    {
        constexpr std::array invoices{u"Oak,90,KA-20511", u"Fen,12000,FT-77140", u"Elm,41.50,EL-90862",
                                      u"Ash,700,AS-31975"};
        return u"2026-06-0%1,%2,,Order %3"_s.arg(1 + pick(2))
            .arg(invoices[pick(invoices.size())])
            .arg(++m_rows);
    }

    template <typename T>
    void allowRefusal(const Result<T> &result)
    {
        const QList<ErrorCode> refusals{ErrorCode::Refused, ErrorCode::AlreadyDecided, ErrorCode::NotFound};
        if (!result && !refusals.contains(result.error().code))
            m_faults << result.error().message;
    }

    void bring(BatchId revises)
    {
        QStringList rows = m_files.value(revises);
        if (!rows.isEmpty() && pick(2) == 0)
            rows.removeAt(pick(rows.size()));
        for (int more = revises != 0 ? 1 : 3; more > 0; --more)
            rows.insert(pick(rows.size() + 1), anyRow());
        const Result<Batch> batch =
            review::reviewBatch(workspace(), {.input = csv(rows), .revises = revises}).result();
        allowRefusal(batch);
        if (batch)
            m_files.insert(batch->summary.id, rows);
    }

    void decide(const PaymentRecord &line, Status status)
    {
        const Result<PaymentRecord> decided = m_company.decide(line.id, status, true);
        allowRefusal(decided);
        if (decided && status == Status::Approved && stopsOf(line).contains(u"duplicate"))
            m_seenAsDuplicate << line.payment.memo;
    }

    void release(BatchId batch)
    {
        const QString path = m_company.path(u"bank-%1.csv"_s.arg(released));
        QList<PaymentRecord> gone = must(review::searchPayments(workspace(), {.limit = 1000}));
        gone.removeIf(
            [](const PaymentRecord &one) { return one.returned || (one.batch != 0 && !one.isLocked()); });
        const Result<review::Release> outcome = review::releaseBatch(workspace(), {batch, path}).result();
        allowRefusal(outcome);
        if (!outcome || outcome->number == 0)
            return;
        const intake::Reading file = intake::read({path, readFile(path, 1 << 20).value()}, {}).value();
        for (const Payment &payment : file.payments) {
            if (m_inFiles.contains(payment.memo))
                m_faults << payment.memo + u" was released twice"_s;
            for (const PaymentRecord &earlier : std::as_const(gone)) {
                if (earlier.payment.reference != payment.reference)
                    continue;
                ++releasedOverDuplicates;
                if (!m_seenAsDuplicate.contains(payment.memo) &&
                    !m_seenAsDuplicate.contains(earlier.payment.memo))
                    m_faults << u"%1 pays %2 again, unseen"_s.arg(payment.memo, earlier.payment.memo);
            }
            m_inFiles << payment.memo;
            gone.append({.payment = payment});
            ++released;
        }
    }

    Company m_company;
    QRandomGenerator m_dice;
    int m_rows = 0;
    QHash<BatchId, QStringList> m_files;
    QStringList m_seenAsDuplicate;
    QStringList m_inFiles;
    QStringList m_faults;
};

} // namespace

class TestRandomOperations : public QObject
{
    Q_OBJECT

private slots:
    void nothingIsPaidTwiceUnseen()
    {
        const int seeds = std::max(40, qEnvironmentVariableIntValue("COUNTERSIGN_TEST_ROUNDS"));
        int released = 0;
        int releasedOverDuplicates = 0;
        for (int seed = 1; seed <= seeds; ++seed) {
            Officer officer(seed);
            for (int step = 0; step < 45; ++step)
                officer.act();
            const QString fault = officer.fault();
            QVERIFY2(fault.isEmpty(), qPrintable(u"Seed %1: %2"_s.arg(seed).arg(fault)));
            released += officer.released;
            releasedOverDuplicates += officer.releasedOverDuplicates;
        }
        // The sequences have to reach the cases that the property is about.
        QCOMPARE_GT(released, seeds);
        QCOMPARE_GT(releasedOverDuplicates, 5);
    }
};

QTEST_GUILESS_MAIN(TestRandomOperations)
#include "TestRandomOperations.moc"
