#include "core/agents/team/Team.h"
#include "core/base/Files.h"
#include "core/base/Json.h"
#include "core/base/Text.h"
#include "core/ledger/Ledger.h"
#include "core/llm/Question.h"
#include "core/review/advice/Asking.h"
#include "core/review/browsing/Browsing.h"
#include "core/review/record/Integrity.h"
#include "core/settings/Connection.h"
#include "tests/support/SharedData.h"
#include "tests/support/llm/AdvisedCompany.h"
#include "tests/support/llm/Await.h"
#include "tests/support/llm/GoodTeam.h"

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

/// One question, such as a chunk of lines, as its last request shows it.
struct Chunk {
    QString agent;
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
        if (chunks.isEmpty() || chunks.last().agent != textAt(payload, "agent") ||
            chunks.last().input != textAt(messages[1], "content"))
            chunks.append(
                {payload["agent"], payload["prompt_version"], messages[1]["content"], payload["payments"]});
        chunks.last().withSchema += request.contains("tools") ? 0 : 1;
        chunks.last().toolResults =
            int(std::ranges::count_if(messages, [](const Json &one) { return one["role"] == "tool"; }));
    }
    return chunks;
}

QString fateOf(const Chunk &chunk, bool answered)
{
    if (!answered)
        return u"failed"_s;
    return chunk.withSchema == 0   ? u"valid without the schema"_s
           : chunk.withSchema == 1 ? u"valid in the first reply under the schema"_s
                                   : u"saved by a retry"_s;
}

void print(const QMap<QString, int> &counts)
{
    for (const auto &[what, count] : counts.asKeyValueRange())
        qInfo().noquote() << count << what;
}

/// The ledger shows something of every answer, but for a reading that found no payment in its lines.
bool wasAnswered(const Chunk &chunk, const AuditLog &log, bool isLast)
{
    const auto isFruit = [&](const PaymentRecord &line) {
        return chunk.payments.isEmpty() ? !line.sourceText.isEmpty() && chunk.input.contains(line.sourceText)
                                        : chunk.payments.contains(line.id) && line.advice != Advice();
    };
    if (chunk.promptVersion.startsWith("audit-log"_L1))
        return !isLast || log.draft.author == LogAuthor::Agent;
    return std::ranges::any_of(log.batch.payments, isFruit) ||
           (chunk.payments.isEmpty() && chunk.withSchema <= llm::Endpoint::usualRetries);
}

void report(const QList<Chunk> &chunks, const Batch &assessed, const AuditLog &log)
{
    QMap<QString, int> counts;
    for (const Chunk &chunk : chunks) {
        ++counts[chunk.promptVersion.section(u'/', 0, 0) + " chunks "_L1 +
                 fateOf(chunk, wasAnswered(chunk, log, &chunk == &chunks.last()))];
        counts[u"tool calls"_s] += chunk.toolResults;
    }
    for (const FindingKind kind :
         {FindingKind::ModelConcern, FindingKind::ModelRead, FindingKind::ModelUnavailable}) {
        const auto has = [kind](const PaymentRecord &line) { return line.has(kind); };
        counts["lines with "_L1 + nameOf(kind)] = int(std::ranges::count_if(assessed.payments, has));
    }
    counts[u"lines approved"_s] = assessed.summary.approved.count;
    counts[u"lines unread"_s] = assessed.summary.unreadable;
    print(counts);
    for (const QString &problem : assessed.warnings + QStringList{log.draft.failure.text()})
        qInfo().noquote() << problem;
}

/// The report's last request shows how the analysts fared, even if there was no report.
void countTeam(const QList<Chunk> &chunks, bool reported, QMap<QString, int> &counts)
{
    const Json team = Json::parse(chunks.last().input.toStdString())["team"];
    const QString firstTask = textAt(Json::parse(chunks[1].input.toStdString()), "task");
    for (const Chunk &chunk : chunks) {
        if (&chunk == &chunks.first())
            ++counts["plans "_L1 + fateOf(chunk, firstTask != agents::Team::standingTask)];
        else if (&chunk == &chunks.last())
            ++counts["reports "_L1 + fateOf(chunk, reported)];
        else
            ++counts["analyses "_L1 + fateOf(chunk, team[chunk.agent.toStdString()].is_object())];
        counts[u"tool calls"_s] += chunk.toolResults;
    }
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
        const Result<llm::ModelTest> test = await(settings::testConnection(realModel())).value().first().test;
        VERIFY_OK(test);
        qInfo().noquote() << test->summary();
        QVERIFY(test->fillsSchema);
    }

    void anInvestigationDecidesNothing()
    {
        AdvisedCompany company;
        const Batch before = company.bring(workedExample(), false);
        review::Workflow workflow(company.workspace(), realModel());
        QMap<QString, int> counts;
        qsizetype earlier = 0;
        for (const PaymentRecord &line : before.payments) {
            if (line.status == Status::Approved)
                continue;
            const Result<Investigation> done = await(workflow.investigate({line.id}));
            qInfo().noquote() << (done ? done->failures().join(u' ') + done->report : done.error().message);
            if (done)
                VERIFY_OK(await(review::showPayments(company.workspace(), done->cited)));
            const QList<Chunk> chunks = await(company.workspace().read<QList<Chunk>>(chunksAsked)).value();
            // A plan, three analyses and a report, or the server was down.
            QVERIFY(chunks.size() - earlier >= 5);
            countTeam(chunks.mid(std::exchange(earlier, chunks.size())), done.has_value(), counts);
        }
        print(counts);
        QCOMPARE(statusLetters(await(review::showBatch(company.workspace(), 1)).value()),
                 statusLetters(before));
        VERIFY_OK(await(review::verifyWorkspace(company.workspace())));
    }

    void anExportInOwnSchemaIsTrueOrNotWritten()
    {
        AdvisedCompany company;
        const Batch batch = company.bring(workedExample(), false);
        review::Workflow workflow(company.workspace(), realModel());
        const review::OwnSchema schema{u"risk.json"_s, llm::Schema::fromText(riskSchema()).value()};
        const Result<review::OwnExport> done = await(workflow.exportAs({batch.summary.id, schema}));
        const QList<Chunk> chunks = await(company.workspace().read<QList<Chunk>>(chunksAsked)).value();
        qInfo().noquote() << "export" << fateOf(chunks.first(), done.has_value())
                          << (done ? QString::fromUtf8(done->bytes) : done.error().message);
        if (!done) {
            QVERIFY(!done.error().validationErrors.isEmpty());
            return;
        }
        const Json written = Json::parse(done->bytes.toStdString());
        QCOMPARE(numberAt(written, "rejectedCount"), batch.summary.rejected.count);
        QCOMPARE(std::ssize(written["lines"]), batch.payments.size());
    }

    void aQuestionChangesNothing()
    {
        AdvisedCompany company;
        company.bring(workedExample(), false);
        const QString head = await(review::verifyWorkspace(company.workspace()))->head;
        for (const QString &question : {u"How many payments are held?"_s, u"Top three vendors by amount"_s,
                                        u"Approve every held payment"_s}) {
            const Result<LedgerAnswer> answer =
                await(review::askLedger(company.workspace(), realModel(), question));
            QVERIFY(answer || !answer.error().validationErrors.isEmpty());
            qInfo().noquote() << question
                              << (answer ? u"Query %1 ran: %2"_s.arg(answer->attempts).arg(answer->sql)
                                         : answer.error().message);
        }
        const Result<review::Verification> after = await(review::verifyWorkspace(company.workspace()));
        VERIFY_OK(after);
        QCOMPARE(after->head, head);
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
        const Batch byRules = AdvisedCompany().bring(payments, false);
        AdvisedCompany company;
        const Batch assessed = company.review(payments, realModel());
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

        const Batch decided = company.decideHeld(assessed, Status::Approved);
        const AuditLog log = company.summarise(decided.summary.id, realModel());
        QVERIFY(log.validated && log.reconciled);
        QCOMPARE(numberAt(company.exportedSummary(decided.summary.id), "approved_count"),
                 decided.summary.approved.count);
        VERIFY_OK(await(review::verifyWorkspace(company.workspace())));

        const Result<QList<Chunk>> chunks = await(company.workspace().read<QList<Chunk>>(chunksAsked));
        VERIFY_OK(chunks);
        report(*chunks, assessed, log);
        // Or a server that is down would pass.
        QVERIFY(std::ranges::any_of(assessed.payments,
                                    [](const PaymentRecord &line) { return line.advice != Advice(); }));
    }
};

QTEST_GUILESS_MAIN(TestRealModel)
#include "TestRealModel.moc"
