#include "core/base/Background.h"
#include "core/base/Json.h"
#include "core/base/Log.h"
#include "core/ledger/Ledger.h"
#include "core/llm/Async.h"
#include "core/review/advice/AgentJob.h"
#include "core/review/workspace/Guards.h"
#include "tests/support/company/Company.h"

#include <qcorofuture.h>

using namespace countersign;
using namespace countersign::test;

namespace {

Result<void> throwing()
{
    throw std::runtime_error("Alder Tools");
}

QCoro::Task<Result<int>> throwingLater(const review::AgentJob &job, int /*request*/)
{
    co_await job.workspace->read<void>([](review::Session &) { return Result<void>(); });
    co_return throwing().map([] { return 1; });
}

} // namespace

class TestBarriers : public QObject
{
    Q_OBJECT

private slots:
    void aWriteThatThrowsChangesNothingAndTellsNoText()
    {
        logs::keepRecentLines();
        Company company;
        const auto head = [&] {
            return must(company.workspace().read<Event>(
                            [](review::Session &session) { return session.ledger.head(); }))
                .id;
        };
        const EventId before = head();
        const Result<void> outcome =
            company.workspace()
                .write<void>([](review::Session &session) -> Result<void> {
                    CS_TRY(review::passGate(session.ledger, access::ExportBatch()));
                    CS_TRY(session.ledger.append(ledger::event::exported, 0, Json::object()));
                    return throwing();
                })
                .result();
        QCOMPARE(errorOf(outcome), ErrorCode::Internal);
        QCOMPARE(head(), before);
        QCOMPARE(statusesOf(company.review({u"2026-06-01,Bay,6"_s})), u"approved"_s);
        QVERIFY(logs::diagnostics().contains(u"runtime_error"));
        QVERIFY(logs::diagnostics().contains(u"a write failed: internal"));
        QVERIFY(!(logs::diagnostics() + outcome.error().message).contains(u"Alder"));
    }

    void nothingIsRecordedPastTheGate()
    {
        Company company;
        company.review({u"2026-06-01,Bay,6"_s});
        const auto work = [](review::Session &session) {
            return session.ledger.append(ledger::event::exported, 1, Json::object());
        };
        QVERIFY(company.workspace().write<Event>(work).result().error().message.contains(u"gate"));
    }

    void aColleagueWritesWhileAStepIsPrepared()
    {
        Company company;
        review::Workspace colleague({company.location(), u"second"_s});
        int preparations = 0;
        const auto prepare = [&](review::Session &) -> Result<review::Workspace::Work<void>> {
            CS_TRY(review::importHistory(colleague, {csv({u"2026-05-04,Fen,%1"_s.arg(++preparations)})})
                       .result());
            return [&](review::Session &) { return preparations < 2 ? review::outdated() : Result<void>(); };
        };
        VERIFY_OK(company.workspace().prepareAndWrite<void>(prepare).result());
        QCOMPARE(must(review::listImports(company.workspace())).size(), 2);
    }

    void aStepThatThrowsAfterItsCommitIsUndelivered()
    {
        Company company;
        const auto work = [](review::Session &session) {
            session.ledger.afterCommit(throwing);
            return Result<void>();
        };
        QCOMPARE(errorOf(company.workspace().write<void>(work).result()), ErrorCode::Undelivered);
    }

    void workInTheBackgroundStillAnswers()
    {
        QCOMPARE(errorOf(inBackground(throwing).result()), ErrorCode::Internal);
        const auto nested = [] {
            return QtConcurrent::run([]() -> Result<void> { throw std::bad_alloc(); }).result();
        };
        QVERIFY(guarded(nested).error().message.contains(u"memory"));
    }

    void aCoroutineStillAnswers()
    {
        Company company;
        const review::AgentJob job{.workspace = &company.workspace()};
        for (const review::Future<int> &future :
             {job.start(throwingLater, 0), llm::toFuture(throwingLater(job, 0))}) {
            QTRY_VERIFY(future.isFinished());
            QCOMPARE(errorOf(future.result()), ErrorCode::Internal);
        }
    }
};

QTEST_GUILESS_MAIN(TestBarriers)
#include "TestBarriers.moc"
