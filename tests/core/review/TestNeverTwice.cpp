#include "core/review/outputs/Releasing.h"
#include "core/review/policy/PolicyExceptions.h"
#include "tests/support/company/Company.h"

#include <QRandomGenerator>

using namespace countersign;
using namespace countersign::test;

namespace {

constexpr int stepsPerStory = 6;
const QDate firstDay(2026, 4, 1);
const QString fensAccount = u"GB82WEST12345698765432"_s;
const QString otherAccount = u"DE44500105175407324931"_s;

/// A workspace in which random commands come between the steps that a rule is about.
class Story : public Company
{
public:
    explicit Story(int seed) : m_dice(seed) {}

    int pick(qsizetype count) { return m_dice.bounded(int(count)); }
    template <typename T>
    T oneOf(std::initializer_list<T> choices)
    {
        return choices.begin()[pick(std::ssize(choices))];
    }

    /// These two say what the sign means, which a file of credits alone leaves open.
    Batch bring(const QStringList &rows, BatchId revises = 0)
    {
        return must(review::reviewBatch(
            workspace(), {{csv(rows).source, {.outgoing = intake::Sign::Positive}}, false, revises}));
    }
    void record(const QStringList &rows)
    {
        must(review::importHistory(workspace(), {{csv(rows).source, {.outgoing = intake::Sign::Positive}}}));
    }

    static QString row(int day, const QString &rest) { return isoDate(firstDay.addDays(day)) + u',' + rest; }

    /// What could make `debt` look usual, without being that debt. Refusals are part of the game.
    void meddle(const QString &vendor, const QString &amount, const PaymentRecord &line)
    {
        for (int step = pick(stepsPerStory); step > 0; --step) {
            const QString like = u"%1,%2,X-%3"_s.arg(vendor, amount).arg(1000 + pick(9000));
            const QString twin = row(-pick(300), like);
            switch (pick(5)) {
            case 0:
                record({twin, twin, twin});
                break;
            case 1:
                bring({row(pick(9), like), row(pick(9), u"Ash,%1"_s.arg(1 + pick(900)))});
                break;
            case 2:
                setPolicy({oneOf({u"duplicate_window_days=0"_s, u"habit_count=2"_s, u"habit_count=50"_s})});
                break;
            case 3:
                review::recheckBatch(workspace(), line.batch).waitForFinished();
                break;
            default:
                review::expectFinding(workspace(), {line.id, FindingKind::Duplicate, u"x"_s})
                    .waitForFinished();
            }
        }
    }

    void release(BatchId batch) { must(review::releaseBatch(workspace(), {batch, path(u"bank.csv"_s)})); }

private:
    QRandomGenerator m_dice;
};

} // namespace

/// The rules of docs/checks.md that no score, habit or setting overrides.
class TestNeverTwice : public QObject
{
    Q_OBJECT

    static void seeds()
    {
        QTest::addColumn<int>("seed");
        for (int seed = 1; seed <= std::max(12, qEnvironmentVariableIntValue("COUNTERSIGN_TEST_ROUNDS"));
             ++seed)
            QTest::addRow("seed %d", seed) << seed;
    }

private slots:
    void whatLeftDoesNotLeaveAgainUnseen_data() { seeds(); }
    void whatLeftDoesNotLeaveAgainUnseen()
    {
        QFETCH(int, seed);
        Story story(seed);
        const QString vendor = story.oneOf({u"Fen"_s, u"Sundry supplier"_s});
        const QString amount = story.oneOf({u"75"_s, u"417.35"_s, u"-60"_s});
        const QString reference = story.oneOf({u"F-20511"_s, u"12"_s, QString()});
        const QString debt = u"%1,%2,%3"_s.arg(vendor, amount, reference);
        const Batch first = story.bring({Story::row(0, debt), Story::row(0, u"Oak,900,K-77140"_s)});
        story.release(first.summary.id);
        story.meddle(vendor, amount, first.payments[0]);

        const QString again = Story::row(reference.isEmpty() ? 0 : story.pick(20), debt);
        const PaymentRecord second = story.bring({again}).payments[0];
        story.meddle(vendor, amount, second);
        QCOMPARE_NE(story.payment(second.id).status, Status::Approved);
        QCOMPARE(story.fault(), QString());
    }

    void whatWasRefusedStaysRefused_data() { seeds(); }
    void whatWasRefusedStaysRefused()
    {
        QFETCH(int, seed);
        Story story(seed);
        const QString other = Story::row(0, u"Oak,900,K-77140"_s);
        const Batch first = story.bring({Story::row(0, u"Fen,417.35,F-20511,,,"_s + otherAccount), other});
        const PaymentRecord refused = must(story.decide(first.payments[0].id, Status::Rejected, true));
        story.meddle(u"Fen"_s, u"417.35"_s, refused);
        if (const int way = story.pick(3); way == 0)
            must(review::withdrawBatch(story.workspace(), first.summary.id, u"x"_s));
        else if (way == 1)
            story.bring({other}, first.summary.id);

        const QString back = story.oneOf({u"Fen,417.35,F-20511"_s, u"FEN LTD,417.35,F 20511"_s,
                                          u"Fen,400,F-20511"_s, u"Pine,9,P-6,,,"_s + otherAccount});
        const PaymentRecord line = story.bring({Story::row(story.pick(90), back)}).payments[0];
        story.meddle(u"Fen"_s, u"417.35"_s, line);
        const PaymentRecord now = story.payment(line.id);
        QVERIFY2(stopsOf(now).contains(u"rejected_before"), qPrintable(back));
        QVERIFY(now.reason.contains(refused.reason));
    }

    void onePaymentIsOneFact_data() { seeds(); }
    void onePaymentIsOneFact()
    {
        QFETCH(int, seed);
        Story story(seed);
        const QString debt = u"Fen,417.35,F-20511"_s;
        const Batch batch = story.bring({Story::row(0, debt)});
        story.release(batch.summary.id);
        for (int source = 1; source <= 3; ++source) {
            story.record({Story::row(story.pick(5), debt + u",,Source %1"_s.arg(source))});
            story.meddle(u"Elm"_s, u"20"_s, batch.payments[0]);
        }
        for (const review::LikelyDuplicate &twice : must(review::scanHistory(story.workspace())).duplicates)
            QCOMPARE_NE(twice.duplicate.payment.vendor, u"Fen"_s);
        // Four sightings make no habit, and one credit cancels them all.
        if (story.pick(2) == 0) {
            QCOMPARE(statusesOf(story.bring({Story::row(12, debt)})), u"rejected"_s);
        } else {
            story.record({Story::row(10, u"Fen,-417.35,F-20511"_s)});
            QCOMPARE(statusesOf(story.bring({Story::row(12, debt)})), u"approved"_s);
        }
    }

    void onlyTrustMakesTrust_data() { seeds(); }
    void onlyTrustMakesTrust()
    {
        QFETCH(int, seed);
        Story story(seed);
        story.record({Story::row(-9, u"Fen,417.35,F-20511,,,"_s + fensAccount)});
        for (int round = 0; round < 4; ++round) {
            const int number = 1000 * (round + 1) + story.pick(900);
            const Batch batch =
                story.bring({Story::row(round * 9, u"Fen,%1,G%1,,,"_s.arg(number / 10) + otherAccount),
                             Story::row(round * 9, u"Pine,%1,P%1"_s.arg(5000 + number))});
            QVERIFY(batch.payments[0].has(FindingKind::AccountChanged));
            QVERIFY(batch.payments[1].has(FindingKind::UnusualVendor));
            story.meddle(u"Elm"_s, u"20"_s, batch.payments[0]);
            if (story.pick(3) == 0)
                must(story.decide(batch.payments[story.pick(2)].id, Status::Rejected));
        }
        const Batch credit = story.bring({Story::row(40, u"Fen,-417.35,F-20511"_s)});
        if (credit.payments[0].status != Status::Held)
            must(story.decide(credit.payments[0].id, Status::Held, true));
        QCOMPARE_NE(statusesOf(story.bring({Story::row(41, u"Fen,417.35,F-20511"_s)})), u"approved"_s);
    }
};

QTEST_GUILESS_MAIN(TestNeverTwice)
#include "TestNeverTwice.moc"
