#include "core/base/Json.h"
#include "core/review/advice/Assessments.h"
#include "core/review/browsing/Overviews.h"
#include "tests/support/company/Cli.h"
#include "tests/support/company/PayingCompany.h"

using namespace countersign;
using namespace countersign::test;

namespace {

QString inWords(const Tally &tally)
{
    return u"%1: %2"_s.arg(tally.count).arg(tally.totals.toProse());
}

QStringList inWords(const QList<Ranked> &ranked)
{
    QStringList lines;
    for (const Ranked &one : ranked)
        lines << u"%1 %2 %3/%4"_s.arg(one.name.toLower(), one.total.toProse())
                     .arg(one.rejected)
                     .arg(one.payments);
    return lines;
}

} // namespace

class TestOverviews : public QObject
{
    Q_OBJECT

    Company m_company;

    Overview overview(const Period &period = {})
    {
        return must(review::overview(m_company.workspace(), period));
    }

    QList<PaymentId> idsIn(const Slice &slice, PaymentId before = 0, int limit = 200)
    {
        QList<PaymentId> ids;
        for (const PaymentRecord &record :
             must(review::paymentsInSlice(m_company.workspace(), slice, before, limit)))
            ids << record.id;
        return ids;
    }

private slots:
    void initTestCase()
    {
        m_company.load({u"2026-05-04,Alder,100.10,A1"_s, u"2026-01-05,Birch,9,B1"_s,
                        u"2026-01-05,Cedar,8,C1"_s, u"2026-01-05,Dunn,7,D1"_s});
        // These are payments 5 to 10.
        const Batch batch =
            m_company.review({u"2026-05-05,Alder,100.10,A1"_s, u"2026-05-05,ALDER,0.20,X552"_s,
                              u"2026-05-06,Birch,12000.01,B900"_s, u"2026-05-08,Cedar,13000.02,C800"_s,
                              u"2026-05-08,Dunn,14000.03,D700"_s, u"2026-05-08,Elm,50.50,E1,,,,EUR"_s});
        QCOMPARE(statusesOf(batch), u"rejected approved held held held approved"_s);
        must(m_company.decide(7, Status::Approved));
        must(m_company.decide(8, Status::Rejected));
        must(review::recordAgentResults(m_company.workspace(), 1,
                                        {{{6, {u"Rent"_s}}, {7, {u"rent"_s}}, {10, {u"Tea"_s}}}}));
        const Batch mistake = m_company.review({u"2026-05-07,Withdrawn,15000"_s});
        must(review::withdrawBatch(m_company.workspace(), mistake.summary.id, u"Wrong file"_s));
    }

    void figuresLeaveOutHistoryAndWithdrawnBatches()
    {
        const Overview all = overview();
        QCOMPARE(inWords(all.checked), u"6: €50.50 + $39,100.36"_s);
        QCOMPARE(inWords(all.approved), u"3: €50.50 + $12,000.21"_s);
        QCOMPARE(inWords(all.stopped), u"2: $13,100.12"_s);
        QCOMPARE(inWords(all.held), u"1: $14,000.03"_s);
        QCOMPARE(all.currencies.first().code(), u"USD"_s);
        const auto day = [](int day) { return Period{QDate(2026, 5, day), QDate(2026, 5, day)}; };
        QCOMPARE(all.verdicts,
                 (QList<VerdictCounts>{{day(5), 1, 0, 1}, {day(6), 1, 0, 0}, {day(7)}, {day(8), 1, 1, 1}}));
        QCOMPARE(inWords(all.vendors),
                 (QStringList{u"elm €50.50 0/1"_s, u"dunn $14,000.03 0/1"_s, u"cedar $13,000.02 1/1"_s,
                              u"birch $12,000.01 0/1"_s, u"alder $100.30 1/2"_s}));
        QCOMPARE(inWords(all.labels), (QStringList{u"tea €50.50 0/1"_s, u"rent $12,000.21 0/2"_s}));
        QCOMPARE(all.checks, (QList<CheckRecord>{{FindingKind::OverLimit, 3, 1, 1, 1},
                                                 {FindingKind::Duplicate, 1, 1, 0, 0}}));
    }

    void aPeriodIncludesBothEnds()
    {
        QCOMPARE(inWords(overview({QDate(2026, 5, 5), QDate(2026, 5, 6)}).checked), u"3: $12,100.31"_s);
        QCOMPARE(overview({QDate(2026, 5, 7)}).checks,
                 (QList<CheckRecord>{{FindingKind::OverLimit, 2, 1, 0, 1}}));
        QVERIFY(overview({{}, QDate(2026, 5, 4)}).verdicts.isEmpty());
    }

    void eachFigureHasItsPayments()
    {
        using Ids = QList<PaymentId>;
        QCOMPARE(idsIn({}, 9, 3), (Ids{8, 7, 6}));
        QCOMPARE(idsIn({.status = Status::Rejected}), (Ids{8, 5}));
        QCOMPARE(idsIn({.period = {QDate(2026, 5, 8)}, .currency = Currency()}), (Ids{9, 8}));
        QCOMPARE(idsIn({.vendor = u"Alder"_s}), (Ids{6, 5}));
        QCOMPARE(idsIn({.label = u"Rent"_s}), (Ids{7, 6}));
        QCOMPARE(idsIn({.check = FindingKind::OverLimit}), (Ids{9, 8, 7}));
        QCOMPARE(idsIn({.check = FindingKind::OverLimit, .response = Response::Agreed}), Ids{8});
        QCOMPARE(idsIn({.check = FindingKind::OverLimit, .response = Response::Disagreed}), Ids{7});
        QCOMPARE(idsIn({.check = FindingKind::OverLimit, .response = Response::Waiting}), Ids{9});
    }

    void whatCameBackAndWasPaidAgainIsApprovedOnce()
    {
        PayingCompany company;
        Transfer transfer = usualTransfers().first();
        const QString message = textsIn(company.release(pain001({transfer})), u"MsgId"_s).first();
        company.hear(pain002(message, statusElement(u"GrpSts"_s, u"RJCT"_s, u"AM04"_s)));
        transfer.day = u"2026-06-02"_s;
        company.release(pain001({transfer}));

        const Overview all = must(review::overview(company.workspace(), {}));
        QCOMPARE(all.checked.count, 2);
        QCOMPARE(inWords(all.approved), u"1: €310.40"_s);
        QCOMPARE(inWords(all.cameBack), u"1: €310.40"_s);
        QCOMPARE(all.verdicts.first().approved, 0);
        QCOMPARE(idsOf(must(review::paymentsInSlice(company.workspace(), {.status = Status::Approved}))),
                 QList<PaymentId>{2});
    }

    void aCheckIsNoisyOnlyOnEnoughDecisions()
    {
        QVERIFY((CheckRecord{.agreed = 1, .disagreed = 9}).isNoisy());
        QVERIFY(!(CheckRecord{.agreed = 2, .disagreed = 8}).isNoisy());
        QVERIFY(!(CheckRecord{.disagreed = 9, .waiting = 50}).isNoisy());
    }

    void stepsGrowWithTheSpan()
    {
        Company company;
        company.review({u"2026-05-29,Alder,1"_s, u"2026-04-01,Birch,2"_s, u"2025-02-03,Cedar,3"_s,
                        u"2006-01-02,Dunn,4"_s});
        const auto steps = [&](QDate from) {
            return must(review::overview(company.workspace(), {from})).verdicts;
        };
        const QList<VerdictCounts> weeks = steps({2026, 4, 1});
        QCOMPARE(weeks.size(), 9);
        QCOMPARE(weeks.first(), (VerdictCounts{{QDate(2026, 4, 1), QDate(2026, 4, 5)}, 1}));
        QCOMPARE(weeks.last(), (VerdictCounts{{QDate(2026, 5, 25), QDate(2026, 5, 31)}, 1}));
        QCOMPARE(steps({2025, 1, 1}).size(), 16);
        QCOMPARE(steps({}).size(), 3);
    }

    void theCommandPrintsTheSame()
    {
        const Cli cli(m_company.location());
        const Json json = cli.run({u"overview"_s, u"--from"_s, u"2026-05-06"_s, u"--json"_s}).json();
        QCOMPARE(toBytes(json["checked"]), R"({"count":4,"totals":{"EUR":"50.50","USD":"39000.06"}})");
        QCOMPARE(toBytes(json["checks"]), R"([{"kind":"over_limit","flagged":3,"agreed":1,"disagreed":1,)"
                                          R"("waiting":1,"agreement_percent":50,"noisy":false}])");
        QVERIFY(cli.run({u"overview"_s}).output.contains("Stopped      2 payments, $13,100.12"));
        QCOMPARE(cli.run({u"overview"_s, u"--to"_s, u"May"_s}).exitCode, 2);
        QCOMPARE(cli.run({u"overview"_s, u"--from=2026-05-02"_s, u"--to=2026-05-01"_s}).exitCode, 2);
    }
};

QTEST_GUILESS_MAIN(TestOverviews)
#include "TestOverviews.moc"
