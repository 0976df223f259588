#include "core/base/Text.h"
#include "tests/support/SharedData.h"
#include "tests/support/llm/AdvisedCompany.h"
#include "tests/support/llm/GoodModel.h"
#include "tests/support/llm/ScriptedModel.h"

using namespace countersign;
using namespace countersign::test;

class TestSummaryAgent : public QObject
{
    Q_OBJECT

private slots:
    void aFalseDraftGoesBackWithItsDifferences_data()
    {
        QTest::addColumn<QString>("pointer");
        QTest::addColumn<QByteArray>("value");
        QTest::addColumn<QString>("error");
        const auto row = [](const char *pointer, const QByteArray &value, const char *error) {
            QTest::newRow(pointer) << QString::fromUtf8(pointer) << value << QString::fromUtf8(error);
        };
        row("/total_transactions", "5", "total_transactions is 5, but the ledger has 4.");
        row("/approved_count", "3", "approved_count is 3");
        row("/rejected_count", "0", "rejected_count is 0");
        row("/transactions", "[]", "has 0 entries");
        row("/transactions/0/vendor", "\"staples\"", "[0].vendor is");
        row("/transactions/1/amount", "4000.001", "[1].amount is 4000.001");
        row("/transactions/2/status", "\"approved\"", "[2].status is");
        row("/transactions/3/memo", "\"Routine\"", "[3].memo is");
        row("/transactions/3/status", "\"held\"", "[3].status: Must be one of");
        row("/signed_off", "true", "Remove the property 'signed_off'");
    }

    void aFalseDraftGoesBackWithItsDifferences()
    {
        QFETCH(QString, pointer);
        QFETCH(QByteArray, value);
        QFETCH(QString, error);
        const ScriptedModel server([=](const Heard &heard) {
            if (!inputOf(heard).contains("transactions"))
                return goodModel(heard);
            Json draft = logDraft(heard);
            if (heard.said.size() == 1)
                draft[Json::json_pointer(pointer.toStdString())] = Json::parse(value.toStdString());
            return says(draft);
        });
        AdvisedCompany company;
        const Batch batch = company.decideHeld(company.bring(workedExample(), false), Status::Approved);
        const AuditLog log = company.summarise(batch.summary.id, server.settings());
        QCOMPARE(server.heard().size(), 3);
        QVERIFY2(server.heard().at(1).said.last().contains(error),
                 qPrintable(server.heard().at(1).said.last()));
        QCOMPARE(log.draft.author, LogAuthor::Agent);
        QVERIFY(log.validated && log.reconciled);
    }

    void takesOverOnceNothingIsHeldAndOnlyOnce()
    {
        const ScriptedModel server(goodModel);
        AdvisedCompany company;
        const Batch batch = company.bring(workedExample(), false);
        QCOMPARE(company.summarise(batch.summary.id, server.settings()).draft.author, LogAuthor::Ledger);
        company.decideHeld(batch, Status::Rejected);
        QCOMPARE(company.summarise(batch.summary.id, {}).draft.author, LogAuthor::Ledger);
        for (int round = 0; round < 2; ++round)
            QCOMPARE(company.summarise(batch.summary.id, server.settings()).draft.author, LogAuthor::Agent);
        QCOMPARE(server.heard().size(), 2);
    }

    void whenItFailsTheUserIsToldAndMayTryAgain()
    {
        const ScriptedModel muddled(inTurn({{u"All is well."_s}}));
        AdvisedCompany company;
        const BatchId batch = company.bring(cleanPayments(2), false).summary.id;
        const AuditLog log = company.summarise(batch, muddled.settings());
        QCOMPARE(log.draft.author, LogAuthor::AgentFailed);
        QVERIFY(log.draft.failure.text().contains("no valid answer"_L1));
        QVERIFY(log.validated && log.reconciled);
        const ScriptedModel sound(goodModel);
        QCOMPARE(company.summarise(batch, sound.settings()).draft.author, LogAuthor::Agent);
    }

    void ofALargeBatchItSeesOnlyWhatWasStopped()
    {
        const ScriptedModel server(goodModel);
        AdvisedCompany company;
        const Batch batch =
            company.decideHeld(company.bring(cleanPayments(60) + cleanPayments(30), false), Status::Rejected);
        const AuditLog log = company.summarise(batch.summary.id, server.settings());
        QCOMPARE(log.draft.author, LogAuthor::Agent);
        QCOMPARE(log.draft.commentary.size(), 30);
        QCOMPARE(server.heard().size(), 3);
        QVERIFY(!toBytes(inputOf(server.heard().first())["transactions"]).contains("approved"));
        QCOMPARE(company.exportedSummary(batch.summary.id)["transactions"].size(), 90U);
    }
};

QTEST_GUILESS_MAIN(TestSummaryAgent)
#include "TestSummaryAgent.moc"
