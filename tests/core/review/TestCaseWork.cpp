#include "core/ledger/sql/EventKinds.h"
#include "core/review/browsing/EventWording.h"
#include "core/review/browsing/Events.h"
#include "core/review/browsing/Overviews.h"
#include "core/review/browsing/PeriodLogs.h"
#include "core/review/runs/CaseWork.h"
#include "core/review/runs/Notes.h"
#include "tests/support/company/Company.h"

using namespace countersign;
using namespace countersign::test;

namespace {

const QStringList twoCases{u"2026-06-01,Fen,12000,F-1,,Servers"_s, u"2026-06-01,Oak,30000,K-1,,Roof"_s,
                           u"2026-06-01,Elm,40,E-1"_s};

QList<PaymentId> queueOf(Company &company)
{
    QList<PaymentId> ids;
    for (const review::Case &one : review::casesOf(must(review::pendingPayments(company.workspace()))))
        ids += idsOf(one.payments);
    return ids;
}

review::Input runOf(const QString &entity, const QString &rows)
{
    return {intake::Source::fromText(u"run.csv"_s, "date,vendor,amount,reference,entity\n"_L1 +
                                                       QString(rows).replace(u'\n', u',' + entity + u'\n'))};
}

} // namespace

class TestCaseWork : public QObject
{
    Q_OBJECT

private slots:
    void aWaitingCaseGoesLastAndComesBackByItself()
    {
        Company company;
        company.review(twoCases);
        QCOMPARE(queueOf(company), (QList<PaymentId>{2, 1}));
        must(review::letWait(company.workspace(), {2}, u"Rang, no answer"_s, QDate(2026, 6, 3)));
        company.advanceClock(2);
        QCOMPARE(queueOf(company), (QList<PaymentId>{1, 2}));
        QCOMPARE(company.payment(2).work.waiting->reason, u"Rang, no answer");
        company.advanceClock(1);
        QCOMPARE(queueOf(company), (QList<PaymentId>{2, 1}));
        QCOMPARE(company.payment(2).status, Status::Held);
        QCOMPARE(company.payment(2).work.ageOn(QDate(2026, 6, 4)), 3);
        QCOMPARE(company.fault(), u"");
    }

    void workOutlastsACorrectedFileButNoDecision()
    {
        Company company;
        company.review(twoCases);
        must(review::assign(company.workspace(), {1}, u"ben"_s));
        must(review::letWait(company.workspace(), {1}, u"Asked the buyer"_s, {}));
        const CaseWork before = company.payment(1).work;
        company.advanceClock(5);
        const PaymentId carried =
            company.review(twoCases + QStringList{u"2026-06-01,Ash,9"_s}, 1).payments.first().id;
        QVERIFY(company.payment(carried).work == before);
        must(company.decide(carried, Status::Approved));
        const CaseWork after = must(company.decide(carried, Status::Held)).work;
        QVERIFY(after.assignedTo.isEmpty() && !after.waiting);
        QCOMPARE(after.ageOn(QDate(2026, 6, 6)), 0);
    }

    void newFindingsBringAWaitingCaseBack()
    {
        Company company;
        company.review(twoCases);
        must(review::letWait(company.workspace(), {1, 2}, u"Asked the buyer"_s, {}));
        company.setPolicy({u"vendor_limit.Fen=100"_s});
        must(review::recheckBatch(company.workspace(), 1));
        QVERIFY(!company.payment(1).work.waiting && company.payment(2).work.waiting);
        QVERIFY(!must(review::resume(company.workspace(), {2})).first().work.waiting);
    }

    void onlyAHeldLineGoesToSomeoneWhoCanWorkOnIt()
    {
        Company company;
        company.review(twoCases);
        must(company.setMember(u"otto"_s, TeamRole::Auditor));
        QCOMPARE(errorOf(review::assign(company.workspace(), {3}, u"first"_s).result()),
                 ErrorCode::AlreadyDecided);
        for (const QString &name : {u"otto"_s, u"frist"_s})
            QVERIFY(review::assign(company.workspace(), {1}, name)
                        .result()
                        .error()
                        .message.endsWith(u"Choose one of: first."));
        QCOMPARE(errorOf(review::letWait(company.workspace(), {1}, u"Late"_s, QDate(2026, 5, 31)).result()),
                 ErrorCode::Refused);
    }

    void eachCompanyHasItsOwnFiguresAndTheyShareTheirPast()
    {
        Company company;
        must(review::reviewBatch(
            company.workspace(),
            {runOf(u"Nörd Ltd"_s, u"2026-06-01,Fen,684.10,CP-40871\n2026-06-01,Elm,40,E-1\n"_s)}));
        const Batch south = must(review::reviewBatch(
            company.workspace(), {runOf(u"South Ltd"_s, u"2026-06-02,Fen,684.10,CP-40871\n"_s)}));
        QVERIFY(south.payments.first().status != Status::Approved);
        QCOMPARE(must(review::listEntities(company.workspace())),
                 (QStringList{u"Nörd Ltd"_s, u"South Ltd"_s}));
        QCOMPARE(
            must(review::overview(company.workspace(), {.entity = u"nörd LTD"_s})).checked.totals.toProse(),
            u"$724.10");
        QCOMPARE(must(review::openLog(company.workspace(), {{.entity = u"South Ltd"_s}}, 9)).log.ids,
                 QList<PaymentId>{3});
        QVERIFY(must(review::pendingPayments(company.workspace(), u"Nörd Ltd"_s)).isEmpty());
        QCOMPARE(errorOf(review::overview(company.workspace(), {.entity = u"Sooth"_s}).result()),
                 ErrorCode::NotFound);
    }

    void eventsAreFoundByKindDayAndWords()
    {
        Company company;
        company.review(twoCases);
        company.setPolicy({u"amount_limit=500"_s});
        company.advanceClock(3);
        company.seat(u"ben"_s);
        must(review::addNote(company.workspace(), {1}, u"Rang 100% of them"_s));
        const auto found = [&](const review::EventQuery &query) {
            QStringList texts;
            for (const review::RecordEntry &entry : must(review::listEvents(company.workspace(), query)))
                texts << entry.text;
            return texts.join(u'|');
        };
        QCOMPARE(found({.withoutRoutine = true}),
                 u"run.csv, csv|Hold payments above: 500.00|Note: Rang 100% of them");
        QCOMPARE(found({.kind = u"policy_changed"_s}), u"Hold payments above: 500.00");
        for (const review::EventQuery &query : QList<review::EventQuery>{{.days = {QDate(2026, 6, 4)}},
                                                                         {.text = u"BEN"_s},
                                                                         {.text = u"100% OF"_s},
                                                                         {.isNewestFirst = true, .limit = 1}})
            QCOMPARE(found(query), u"Note: Rang 100% of them");
        QCOMPARE(errorOf(review::listEvents(company.workspace(), {.kind = u"decisions"_s}).result()),
                 ErrorCode::Usage);
    }

    void everyKindOfEventHasATitle()
    {
        const QList<review::EventKindTitle> titles = review::eventKindTitles();
        for (const ledger::event::Version &one : ledger::event::versions)
            QVERIFY2(std::ranges::count(titles, one.kind, &review::EventKindTitle::kind) == 1,
                     one.kind.data());
    }
};

QTEST_GUILESS_MAIN(TestCaseWork)
#include "TestCaseWork.moc"
