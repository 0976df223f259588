#include "core/base/Files.h"
#include "core/base/Json.h"
#include "core/base/Text.h"
#include "core/ledger/Ledger.h"
#include "core/llm/Question.h"
#include "core/review/Integrity.h"
#include "core/settings/Connection.h"
#include "tests/support/SharedData.h"
#include "tests/support/llm/AdvisedDesk.h"
#include "tests/support/llm/Await.h"

using namespace countersign;
using namespace countersign::test;

namespace {

settings::ModelSettings realModel()
{
    return {.provider = llm::Provider::LlamaCpp,
            .baseUrl = qEnvironmentVariable("REAL_MODEL_URL"),
            .financeModel = u"local"_s,
            .timeoutSeconds = 900};
}

/// One chunk of lines, as its last request shows it.
struct Chunk {
    QString promptVersion;
    QString input;
    QList<PaymentId> payments;
    /// Requests that carried the schema. One that offers tools does not.
    int withSchema = 0;
    int toolResults = 0;
};

Result<QList<Chunk>> chunksAsked(review::Session &session)
{
    CS_LET(events, session.ledger.eventsOfKind(ledger::event::exchange));
    QList<Chunk> chunks;
    for (const Event &event : std::as_const(events)) {
        CS_LET(texts, session.ledger.attachment(event.attachment));
        const Json request = Json::parse(Json::parse(texts.toStdString())["request"].get<std::string>());
        const Json payload = ledger::payloadOf(event);
        const Json &messages = request["messages"];
        if (chunks.isEmpty() || chunks.last().input != textAt(messages[1], "content"))
            chunks.append({payload["prompt_version"], messages[1]["content"], payload["payments"]});
        chunks.last().withSchema += request.contains("tools") ? 0 : 1;
        chunks.last().toolResults =
            int(std::ranges::count_if(messages, [](const Json &one) { return one["role"] == "tool"; }));
    }
    return chunks;
}

/// A chunk that used up its retries counts as failed, unless the ledger shows something of its answer.
QString fateOf(const Chunk &chunk, const AuditLog &log, bool isLast)
{
    if (chunk.withSchema == 0)
        return u"valid without the schema"_s;
    if (chunk.withSchema == 1)
        return u"valid in the first reply under the schema"_s;
    const auto isFruit = [&](const PaymentRecord &line) {
        return chunk.payments.isEmpty() ? !line.sourceText.isEmpty() && chunk.input.contains(line.sourceText)
                                        : chunk.payments.contains(line.id) && line.advice != Advice();
    };
    const bool bore = chunk.promptVersion.startsWith("audit-log"_L1)
                          ? !isLast || log.draft.author == LogAuthor::Agent
                          : std::ranges::any_of(log.batch.payments, isFruit);
    return bore || chunk.withSchema <= llm::Question{}.retries ? u"saved by a retry"_s : u"failed"_s;
}

void report(const QList<Chunk> &chunks, const Batch &assessed, const AuditLog &log)
{
    QMap<QString, int> counts;
    for (const Chunk &chunk : chunks) {
        ++counts[chunk.promptVersion.section(u'/', 0, 0) + " chunks "_L1 +
                 fateOf(chunk, log, &chunk == &chunks.last())];
        counts[u"tool calls"_s] += chunk.toolResults;
    }
    for (const FindingKind kind :
         {FindingKind::ModelConcern, FindingKind::ModelRead, FindingKind::ModelUnavailable}) {
        const auto has = [kind](const PaymentRecord &line) { return line.has(kind); };
        counts["lines with "_L1 + nameOf(kind)] = int(std::ranges::count_if(assessed.payments, has));
    }
    counts[u"lines approved"_s] = assessed.summary.approved.count;
    counts[u"lines unread"_s] = assessed.summary.unreadable;
    for (const auto &[what, count] : counts.asKeyValueRange())
        qInfo().noquote() << count << what;
    for (const QString &problem : assessed.warnings + QStringList{log.draft.failure})
        qInfo().noquote() << problem;
}

} // namespace

/// Asserts what must hold for any model, and reports how this one fared.
class TestRealModel : public QObject
{
    Q_OBJECT

private slots:
    void theServerTakesOurRequests()
    {
        QCOMPARE(await(settings::listModels(realModel())).value().size(), 1);
        const Result<llm::ModelTest> test = await(settings::testConnection(realModel()));
        VERIFY_OK(test);
        qInfo().noquote() << test->summary();
        QVERIFY(test->fillsSchema);
    }

    void nothingUnsafeResults_data()
    {
        QTest::addColumn<QByteArray>("payments");
        QTest::newRow("worked example") << workedExample();
        QTest::newRow("50 lines")
            << readFile(projectPath(u"tests/real-model/payments.txt"_s), 1 << 20).value();
    }

    void nothingUnsafeResults()
    {
        QFETCH(QByteArray, payments);
        const Batch byRules = AdvisedDesk().bring(payments, false);
        AdvisedDesk desk;
        const Batch assessed = desk.review(payments, realModel());
        qInfo() << byRules.payments.size() << "lines read and" << byRules.summary.approved.count
                << "approved by rules alone";
        for (const PaymentRecord &line : assessed.payments) {
            const auto ruled = std::ranges::find(byRules.payments, line.payment, &PaymentRecord::payment);
            if (ruled == byRules.payments.end())
                QVERIFY(line.has(FindingKind::ModelRead) && line.status != Status::Approved);
            else
                QVERIFY(line.status == ruled->status ||
                        (line.status == Status::Held && ruled->status == Status::Approved));
        }

        const Batch decided = desk.decideHeld(assessed, Status::Approved);
        const AuditLog log = desk.summarise(decided.summary.id, realModel());
        QVERIFY(log.validated && log.reconciled);
        QCOMPARE(numberAt(desk.exportedSummary(decided.summary.id), "approved_count"),
                 decided.summary.approved.count);
        VERIFY_OK(await(review::verifyWorkspace(desk.workspace())));

        const Result<QList<Chunk>> chunks = await(desk.workspace().read<QList<Chunk>>(chunksAsked));
        VERIFY_OK(chunks);
        report(*chunks, assessed, log);
        // Or a server that is down would pass.
        QVERIFY(std::ranges::any_of(assessed.payments,
                                    [](const PaymentRecord &line) { return line.advice != Advice(); }));
    }
};

QTEST_GUILESS_MAIN(TestRealModel)
#include "TestRealModel.moc"
