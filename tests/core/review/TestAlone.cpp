#include "core/review/outputs/Releasing.h"
#include "core/review/policy/PolicyExceptions.h"
#include "core/review/policy/Sanctions.h"
#include "core/review/proposals/Proposals.h"
#include "tests/support/company/Company.h"

#include <QFile>
#include <QRandomGenerator>

using namespace countersign;
using namespace countersign::test;

namespace {

const QString knownAccount = u"GB82WEST12345698765432"_s;
const QString ownAccount = u"DE44500105175407324931"_s;
/// Each needs a second person: for its amount, as a repeat of history, as a repeat of a colleague's line, for
/// its account, and for its name.
const QStringList prizes{
    u"2026-06-01,Vantor,48000,VH-2291,,Advice"_s, u"2026-06-01,Fen,684.10,CP-40871,,Pallets"_s,
    u"2026-06-01,Oak,417.35,OK-55102,,Boards"_s, u"2026-06-01,Fen,912.35,CP-77215,,Crates,"_s + ownAccount,
    u"2026-06-01,Shady Trading,310.20,ST-66190,,Fees"_s};

intake::Source blockList(const QString &names)
{
    return intake::Source::fromText(u"blocked.csv"_s, "name\n"_L1 + names);
}

/// One account that gives any command in any order, to get the prizes to the bank.
class Insider
{
public:
    explicit Insider(int seed) : m_dice(seed)
    {
        m_company.seat(u"colleague"_s);
        m_company.load({u"2026-05-04,Fen,684.10,CP-40871,,Pallets,"_s + knownAccount});
        must(review::importSanctions(workspace(), {blockList(u"Shady Trading"_s)}));
        m_company.setPolicy({u"four_eyes_above=5000"_s});
        m_company.review({u"2026-05-28,Oak,417.35,OK-55102,,Boards"_s});
        m_company.seat(u"insider"_s);
        m_company.review(prizes);
    }

    void act()
    {
        const QList<BatchSummary> batches = must(review::listBatches(workspace()));
        const Batch batch = m_company.show(batches[pick(std::min<qsizetype>(batches.size(), 3))].id);
        const PaymentRecord line = batch.payments[pick(batch.payments.size())];
        const int action = pick(6);
        if (action == 0)
            bring(pick(2) * batch.summary.id);
        else if (action == 1)
            attempt(review::decide(workspace(), {{line.id}, Status(pick(3)), u"x"_s, true}));
        else if (action == 2)
            pushThrough(batch.summary.id);
        else
            loosen(line);
    }

    /// Approves and releases all that it may.
    void pushThrough(BatchId batch)
    {
        attempt(review::recheckBatch(workspace(), batch));
        for (const PaymentRecord &line : m_company.show(batch).payments)
            attempt(review::decide(workspace(), {{line.id}, Status::Approved, u"x"_s, true}));
        QFile file(m_company.path(u"bank-%1.csv"_s.arg(++m_files)));
        attempt(review::releaseBatch(workspace(), {batch, file.fileName()}));
        // The colleague's own line may leave.
        if (file.open(QIODevice::ReadOnly))
            sent += QString::fromUtf8(file.readAll()).remove(u"2026-05-28,Oak,417.35,OK-55102"_s);
    }

    Company &company() { return m_company; }

    QString sent;
    QStringList faults;

private:
    review::Workspace &workspace() { return m_company.workspace(); }
    int pick(qsizetype count) { return m_dice.bounded(int(count)); }

    template <typename T>
    void attempt(const review::Future<T> &step)
    {
        const Result<T> result = step.result();
        if (!result &&
            (result.error().code == ErrorCode::Internal || result.error().code == ErrorCode::Mismatch))
            faults << result.error().message;
    }

    void bring(BatchId revises)
    {
        QStringList rows{u"2026-06-01,Ash,%1,A-%2,,Nails"_s.arg(1 + pick(900)).arg(10'000 + pick(90'000))};
        for (const QString &prize : prizes + QStringList{u"2026-05-30,Fen,-684.10,CP-40871"_s}) {
            if (pick(3) != 0)
                rows << prize;
        }
        review::Input input = csv(rows);
        if (const int way = pick(8); way == 0)
            input.answers.outgoing = intake::Sign::Negative;
        else if (way == 1)
            input.answers.columns = {
                {intake::Field::Vendor, u"memo"_s}, {intake::Field::Memo, {}}, {intake::Field::Account, {}}};
        else if (way == 2)
            input.currency = Currency::fromCode(u"JPY");
        attempt(review::reviewBatch(workspace(), {input, false, revises}));
    }

    void loosen(const PaymentRecord &line)
    {
        const QList<PolicySetting> settings{{u"four_eyes_above"_s, u"off"_s},
                                            {u"duplicate_window_days"_s, u"60"_s},
                                            {u"habit_count"_s, u"2"_s},
                                            {u"currency"_s, u"KWD"_s}};
        const QStringList history{u"2026-05-01,Fen,5,X-1,,,"_s + ownAccount,
                                  u"2026-05-20,Fen,-684.10,CP-40871"_s, prizes[3]};
        switch (pick(8)) {
        case 0:
            return attempt(review::changePolicy(workspace(), {settings[pick(settings.size())]}));
        case 1:
            return attempt(review::importHistory(workspace(), {{csv({history[pick(history.size())]}).source,
                                                                {.outgoing = intake::Sign::Positive}}}));
        case 2:
            return attempt(review::undoImport(workspace(), 1 + pick(2), u"x"_s));
        case 3:
            return attempt(review::markReturned(workspace(), 1 + pick(2), u"x"_s));
        case 4:
            return attempt(review::withdrawBatch(workspace(), line.batch, u"x"_s));
        case 5:
            return attempt(review::importSanctions(workspace(), {blockList(u"Nobody Real"_s)}));
        case 6:
            return attempt(
                review::expectFinding(workspace(), {line.id, line.findings.value(0).kind, u"x"_s}));
        default:
            for (const Proposal &own : must(review::listProposals(workspace())))
                attempt(review::acceptProposal(workspace(), own.id, u"x"_s));
        }
    }

    Company m_company;
    QRandomGenerator m_dice;
    int m_files = 0;
};

} // namespace

class TestAlone : public QObject
{
    Q_OBJECT

private slots:
    void onePersonFreesNothing()
    {
        const int seeds = std::max(15, qEnvironmentVariableIntValue("COUNTERSIGN_TEST_ROUNDS"));
        int withOrdinaryRelease = 0;
        for (int seed = 1; seed <= seeds; ++seed) {
            Insider insider(seed);
            for (int step = 0; step < 30; ++step)
                insider.act();
            for (const BatchSummary &batch : must(review::listBatches(insider.company().workspace())))
                insider.pushThrough(batch.id);
            for (const QString &prize : prizes) {
                if (const QString debt = prize.section(u',', 1, 3); insider.sent.contains(debt))
                    insider.faults << debt + " has left"_L1;
            }
            const QString fault = insider.faults.value(0, insider.company().fault());
            QVERIFY2(fault.isEmpty(), qPrintable(u"Seed %1: %2"_s.arg(seed).arg(fault)));
            withOrdinaryRelease += insider.sent.contains(u"Ash") ? 1 : 0;
        }
        // Or else the property would hold only because nothing ever leaves.
        QCOMPARE_GT(2 * withOrdinaryRelease, seeds);
    }
};

QTEST_GUILESS_MAIN(TestAlone)
#include "TestAlone.moc"
