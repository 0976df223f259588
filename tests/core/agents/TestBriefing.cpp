#include "core/review/advice/Workflow.h"
#include "core/review/browsing/PeriodLogs.h"
#include "core/review/runs/Deciding.h"
#include "tests/support/llm/AdvisedCompany.h"
#include "tests/support/llm/Await.h"
#include "tests/support/llm/GoodModel.h"
#include "tests/support/llm/ScriptedModel.h"

using namespace countersign;
using namespace countersign::test;
using namespace Qt::StringLiterals;

namespace {

Briefing shownBriefing(AdvisedCompany &company)
{
    return await(review::openLog(company.workspace(), {}, 0)).value().log.briefing;
}

} // namespace

class TestBriefing : public QObject
{
    Q_OBJECT

private slots:
    void headsTheLogUntilItsFiguresChange()
    {
        const ScriptedModel server(goodModel);
        AdvisedCompany company;
        const Batch batch = company.bring(workedExample(), false);
        QVERIFY(shownBriefing(company).text.contains(u"Stopped: 2 payment"));

        review::Workflow workflow(company.workspace(), server.settings());
        const Briefing written = await(workflow.brief({})).value();
        QCOMPARE(written.text, u"Payments stopped: 2. The largest was payment 6, to Globex."_s);
        QCOMPARE(shownBriefing(company), (Briefing{written.text, server.model().label(), {6}}));
        QCOMPARE(await(workflow.brief({})).value(), written);
        QCOMPARE(server.heard().size(), 1);

        company.decideHeld(batch, Status::Rejected);
        QCOMPARE(shownBriefing(company).model, QString());
        QVERIFY(company.summarise(1, server.settings()).briefing.text.startsWith(u"Payments stopped: 3."));
    }

    void isCheckedAgainstTheLedger_data()
    {
        QTest::addColumn<QString>("group");
        QTest::addColumn<QList<PaymentId>>("payments");
        QTest::addColumn<QString>("text");
        QTest::addColumn<bool>("isTrue");
        const QList<PaymentId> none;
        QTest::newRow("a group's figures")
            << u"stopped"_s << none << u"2 payments of $12,500.00 were stopped."_s << true;
        QTest::newRow("a payment's") << u"none"_s << QList<PaymentId>{4} << u"Payment 4 repeated $500."_s
                                     << true;
        QTest::newRow("two payments")
            << u"duplicate"_s << QList<PaymentId>{4, 6} << u"Payments 4 and 6 came to 12500 USD."_s << true;
        QTest::newRow("another currency") << u"stopped"_s << none << u"We stopped 12,500.00 EUR."_s << false;
        QTest::newRow("another sign") << u"stopped"_s << none << u"We stopped -12,500.00 USD."_s << false;
        QTest::newRow("a sum as a count") << u"stopped"_s << none << u"We stopped 12500 payments."_s << false;
        QTest::newRow("a count as a sum") << u"stopped"_s << none << u"We stopped $2."_s << false;
        QTest::newRow("an id as a count")
            << u"none"_s << QList<PaymentId>{4} << u"4 payments were copies."_s << false;
        QTest::newRow("a wide digit") << u"stopped"_s << none << u"９ payments were stopped."_s << false;
        QTest::newRow("amounts swapped") << u"none"_s << QList<PaymentId>{4, 6}
                                         << u"Payment 4 was $12,000 and payment 6 was $500."_s << false;
        QTest::newRow("outside its group")
            << u"fraud"_s << QList<PaymentId>{4} << u"Payment 4 was fraud."_s << false;
        QTest::newRow("a wrong count") << u"stopped"_s << none << u"3 payments were stopped."_s << false;
        QTest::newRow("a wrong sum") << u"stopped"_s << none << u"We stopped $12,600.00."_s << false;
        QTest::newRow("another group's sum") << u"fraud"_s << none << u"Fraud came to $12,500.00."_s << false;
        QTest::newRow("another payment's sum")
            << u"none"_s << QList<PaymentId>{4} << u"Payment 4 was $12,000.00."_s << false;
        QTest::newRow("a number in words")
            << u"stopped"_s << none << u"Seven payments were stopped."_s << false;
        QTest::newRow("a payment that was paid")
            << u"none"_s << QList<PaymentId>{5} << u"It was stopped."_s << false;
        QTest::newRow("an id that it does not list")
            << u"stopped"_s << none << u"Payment 77 was stopped."_s << false;
    }

    void isCheckedAgainstTheLedger()
    {
        QFETCH(const QString, group);
        QFETCH(const QList<PaymentId>, payments);
        QFETCH(const QString, text);
        QFETCH(const bool, isTrue);
        Json draft;
        draft["sentences"].push_back({{"group", group}, {"payments", payments}, {"text", text}});
        const ScriptedModel server(inTurn({says(draft)}));
        AdvisedCompany company;
        company.bring(workedExample(), false);
        review::Workflow workflow(company.workspace(), server.settings());
        QCOMPARE(await(workflow.brief({})).has_value(), isTrue);
        QCOMPARE(shownBriefing(company).text == text, isTrue);
    }
};

QTEST_GUILESS_MAIN(TestBriefing)
#include "TestBriefing.moc"
