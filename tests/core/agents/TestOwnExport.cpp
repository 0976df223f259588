#include "core/base/Files.h"
#include "core/base/Text.h"
#include "core/review/record/Integrity.h"
#include "tests/support/SharedData.h"
#include "tests/support/llm/AdvisedCompany.h"
#include "tests/support/llm/Await.h"
#include "tests/support/llm/GoodModel.h"
#include "tests/support/llm/GoodTeam.h"
#include "tests/support/llm/ScriptedModel.h"

#include <QSemaphore>

using namespace countersign;
using namespace countersign::test;

class TestOwnExport : public QObject
{
    Q_OBJECT

    std::optional<AdvisedCompany> m_company;
    std::optional<QTemporaryDir> m_folder;

    QString path() const { return m_folder->filePath(u"out.json"_s); }

    review::OwnExportRequest request(const QByteArray &schema = riskSchema()) const
    {
        return {1, {u"risk.json"_s, llm::Schema::fromText(schema).value()}, path()};
    }

    Result<review::OwnExport> write(const ScriptedModel &server, const QByteArray &schema = riskSchema())
    {
        review::Workflow workflow(m_company->workspace(), server.settings());
        return await(workflow.exportAs(request(schema)));
    }

private slots:
    void init()
    {
        m_company.emplace();
        m_folder.emplace();
    }

    void cleanup() { VERIFY_OK(await(review::verifyWorkspace(m_company->workspace()))); }

    void sendsDifferencesBackAndSaysWhatWasChecked()
    {
        m_company->bring(workedExample(), false);
        const ScriptedModel server([](const Heard &heard) {
            Json record = riskRecord(heard);
            if (heard.said.size() == 1)
                record["lines"][1]["amount"] = 400;
            return says(record);
        });
        const Result<review::OwnExport> done = write(server);
        VERIFY_OK(done);
        QVERIFY(server.heard().last().said.last().contains(
            uR"($.lines[1].amount is 400, but the ledger has "4000.00")"));
        QCOMPARE(readFile(path(), 1 << 20).value(), done->bytes);
        QVERIFY(Json::parse(done->bytes.toStdString())["lines"][1]["amount"] == 4000);
        QCOMPARE(done->fields.checked.join(u' '),
                 u"rejectedCount totalAmount lines[].payee lines[].amount lines[].decision lines");
        QCOMPARE(done->fields.unchecked, {u"headline"_s});
        QVERIFY(done->warnings.first().contains("not decided yet"_L1));
    }

    void neverWritesAFalseResult()
    {
        m_company->bring(workedExample(), false);
        const QList<std::pair<const char *, Json>> lies{{"/rejectedCount", 0},
                                                        {"/totalAmount", 26'499.01},
                                                        {"/lines/0/payee", "Stables"},
                                                        {"/lines/3/decision", "approved"},
                                                        {"/headline", "Mind payment 99"},
                                                        {"/lines", Json::array()}};
        for (const std::pair<const char *, Json> &lie : lies) {
            const ScriptedModel server([&](const Heard &heard) {
                Json record = riskRecord(heard);
                record[Json::json_pointer(lie.first)] = lie.second;
                return says(record);
            });
            const Result<review::OwnExport> done = write(server);
            QVERIFY2(!done && !done.error().validationErrors.isEmpty(), lie.first);
            QVERIFY(!QFileInfo::exists(path()));
        }
    }

    void joinsTheListsOfALargeBatch()
    {
        m_company->bring(cleanPayments(60), false);
        const ScriptedModel server([](const Heard &heard) { return says(riskRecord(heard)); });
        const Result<review::OwnExport> done = write(server);
        VERIFY_OK(done);
        QCOMPARE(server.heard().size(), 3);
        const Json lines = Json::parse(done->bytes.toStdString())["lines"];
        QCOMPARE(lines.size(), 60U);
        for (int number = 1; const Json &line : lines)
            QCOMPARE(textAt(line, "payee"), u"Supplier %1 Ltd"_s.arg(number++));
        QCOMPARE(done->warnings, QStringList());

        QByteArray capped = riskSchema();
        capped.replace(R"("type": "array",)", R"("type": "array", "maxItems": 30,)");
        QVERIFY(write(server, capped).error().message.contains("does not fit the schema"_L1));
        QCOMPARE(readFile(path(), 1 << 20).value(), done->bytes);
    }

    void asksOnceForFiguresAlone()
    {
        m_company->bring(cleanPayments(60), false);
        const ScriptedModel server(inTurn({says({{"approved_count", 60}})}));
        const Result<review::OwnExport> done = write(server, R"({"type": "object"})");
        VERIFY_OK(done);
        QCOMPARE(server.heard().size(), 1);
        QVERIFY(done->warnings.first().contains("the model saw only"_L1));
    }

    void refusesWhatHasGoneStale()
    {
        const Batch batch = m_company->bring(workedExample(), false);
        QSemaphore decided;
        const ScriptedModel server([&](const Heard &heard) {
            decided.tryAcquire(1, 30'000);
            return says(riskRecord(heard));
        });
        review::Workflow workflow(m_company->workspace(), server.settings());
        const review::Future<review::OwnExport> pending = workflow.exportAs(request());
        QTRY_COMPARE_WITH_TIMEOUT(server.heard().size(), 1, 30'000);
        m_company->decideHeld(batch, Status::Rejected);
        decided.release();
        QVERIFY(await(pending).error().message.contains("changed while"_L1));
        QVERIFY(!QFileInfo::exists(path()));
    }
};

QTEST_GUILESS_MAIN(TestOwnExport)
#include "TestOwnExport.moc"
