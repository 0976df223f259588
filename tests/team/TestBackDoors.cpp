#include "core/ledger/events/Bodies.h"
#include "core/ledger/projections/Changes.h"
#include "core/ledger/records/PaymentQueries.h"
#include "core/review/outputs/Releasing.h"
#include "core/review/proposals/Proposals.h"
#include "core/review/record/Breaches.h"
#include "core/review/workspace/Guards.h"
#include "tests/support/company/Company.h"

#include <QSemaphore>

using namespace countersign;
using namespace countersign::test;

namespace {

/// Under four eyes, Ben has released payment 2. Anna's batch 2 has a repeat of it (3), a large line (4) and a
/// small one (5).
struct Team {
    Team()
    {
        must(review::importHistory(ben, {csv({u"2026-05-01,Elm,5"_s})}));
        must(review::changePolicy(ben, {{u"four_eyes_above"_s, u"5000"_s}}));
        must(review::reviewBatch(ben, {csv({u"2026-06-01,Fen,684.10,CP-40871"_s})}));
        must(review::releaseBatch(ben, {1, folder.filePath(u"first.csv"_s)}));
        must(review::reviewBatch(anna, {csv({u"2026-06-08,Fen,684.10,CP-40871"_s,
                                             u"2026-06-08,Elm,7000,E-1"_s, u"2026-06-08,Ash,9,A-1"_s})}));
    }

    /// As an officer's own program could: well chained, with its rows, and past the gate.
    template <typename Forgery>
    Result<void> forge(Forgery forgery)
    {
        return anna
            .write<void>([=](review::Session &session) -> Result<void> {
                CS_TRY(review::passGate(session.ledger, access::AddNote()));
                return forgery(session.ledger);
            })
            .result();
    }

    Result<void> forgeAbout(PaymentId id, const std::function<ledger::Body(ledger::Verdict)> &bodyFor)
    {
        return forge([=](ledger::Ledger &ledger) -> Result<void> {
            CS_LET(line, ledger::paymentWithId(ledger, id));
            ledger::Changes changes(ledger);
            changes.add(line, bodyFor(ledger::verdictOf(line)));
            return changes.store();
        });
    }

    Result<review::Release> release()
    {
        return review::releaseBatch(anna, {2, folder.filePath(u"second.csv"_s)}).result();
    }

    PostgresServer &server = PostgresServer::shared();
    QString database = server.newDatabase();
    review::Workspace anna{{server.admit(u"anna"_s, database)}};
    review::Workspace ben{{server.admit(u"ben"_s, database)}};
    QTemporaryDir folder;
};

ledger::Body ownApproval(const ledger::Verdict & /*before*/)
{
    return ledger::Decided{{Status::Approved, u"Fine"_s, u"anna"_s}};
}

} // namespace

/// An officer's role and SQL free nothing.
class TestBackDoors : public QObject
{
    Q_OBJECT

private slots:
    void theServerRefusesARowThatItsEventDoesNotVouchFor()
    {
        Team team;
        for (
            const auto &[id, sql] : std::initializer_list<std::pair<PaymentId, QString>>{
                {4, u"UPDATE payments SET status = 'approved' WHERE id = 4"_s},
                {2, u"UPDATE payments SET returned = 1 WHERE id = 2"_s},
                {2, u"UPDATE payments SET status = 'rejected' WHERE id = 2"_s},
                {4, u"UPDATE payments SET paid_in = 1 WHERE id = 4"_s},
                {5,
                 u"UPDATE payments SET verdict_id = (SELECT verdict_id FROM payments WHERE id = 4) WHERE id = 5"_s},
                {5,
                 u"INSERT INTO findings SELECT verdict_id, 9, id, 'account_changed', 'held', '', 1, '', '', 0, 0 FROM payments WHERE id = 5"_s},
                {5,
                 u"INSERT INTO events SELECT id + 100, time, 'anna', 'note', 0, 0, 0, '{}', '', hash FROM events WHERE id = 1"_s}}) {
            const Result<void> forged = team.forge([id = id, sql = sql](ledger::Ledger &ledger) {
                QList<Event> note{
                    ledger::eventOf(ledger::event::note, {{"status", "approved"}, {"returned", 1}}, 2, id)};
                return ledger.append(note).and_then([&] { return ledger.database().run(sql); });
            });
            QVERIFY2(errorOf(forged) == ErrorCode::Refused, qPrintable(sql));
        }
        QCOMPARE(must(team.release()).released.count, 1);
    }

    void copiedRowsAreNotTrusted()
    {
        Team team;
        must(review::importHistory(team.ben, {csv({u"2026-05-02,Yew,5,,,,GB82WEST12345698765432"_s})}));
        must(review::acceptProposal(team.anna, must(review::listProposals(team.anna)).first().id, u"Seen"_s));
        VERIFY_OK(team.forge([](ledger::Ledger &ledger) {
            return ledger.database().run(
                u"INSERT INTO payments SELECT 7, 0, 2, 9, 9, date, vendor, 7, currency, '', '', '', "
                "'DE44500105175407324931', '', 0, status, reason, officer FROM payments WHERE id = 6"_s);
        }));
        const Batch batch =
            must(review::reviewBatch(team.anna, {csv({u"2026-06-09,Yew,80,,,,DE44500105175407324931"_s})}));
        QCOMPARE(stopsOf(batch.payments[0]), u"account_changed"_s);
        QCOMPARE(errorOf(team.release()), ErrorCode::Mismatch);
    }

    void anEventThatTheGateWouldRefuseStopsEveryRelease()
    {
        using ledger::Verdict;
        const auto aboutWorkspace = [](const ledger::Body &body, BatchId batch = 0) {
            return [=](Team &team) {
                return team.forge([=](ledger::Ledger &ledger) {
                    ledger::Changes changes(ledger);
                    changes.addAboutSource(batch, body);
                    return changes.store();
                });
            };
        };
        const QList<std::function<Result<void>(Team &)>> forgeries{
            [](Team &team) { return team.forgeAbout(4, ownApproval); },
            [](Team &team) {
                return team.forgeAbout(3, [](const Verdict &) { return Verdict{Status::Approved}; });
            },
            [](Team &team) {
                return team.forgeAbout(5, [](Verdict same) {
                    same.findings << Finding{FindingKind::OverLimit};
                    return same;
                });
            },
            [](Team &team) { return team.forgeAbout(2, [](const Verdict &) { return ledger::Returned(); }); },
            [](Team &team) { return team.forgeAbout(4, [](const Verdict &) { return ledger::Paid{1}; }); },
            aboutWorkspace(ledger::ImportUndone{1}),
            aboutWorkspace(ledger::BatchWithdrawn{{}, 2}, 1),
            [](Team &team) {
                return team.forge([](ledger::Ledger &ledger) {
                    return ledger.append(ledger::event::policyChanged, 0, {{"policy", toJson(Policy())}})
                        .map([](const Event &) {});
                });
            }};
        for (const auto &forgery : forgeries) {
            Team team;
            VERIFY_OK(forgery(team));
            QVERIFY(team.release().error().message.contains(u"by anna breaks the rules"));
            QVERIFY(review::verifyWorkspace(team.ben).result().error().message.contains(
                u"by anna breaks the rules"));
        }
    }

    void aColleaguePutsABreachRight()
    {
        Team team;
        VERIFY_OK(team.forgeAbout(4, ownApproval));
        const EventId breach = must(review::firstBreach(team.ben));
        QCOMPARE(errorOf(review::acknowledgeBreach(team.ben, breach, u"Seen"_s).result()),
                 ErrorCode::Refused);
        must(review::decide(team.ben, {{4}, Status::Rejected, u"Forged"_s, true}));
        QCOMPARE(errorOf(review::acknowledgeBreach(team.anna, breach, u"Sorry"_s).result()),
                 ErrorCode::Refused);
        must(review::acknowledgeBreach(team.ben, breach, u"Reported"_s));
        QCOMPARE(must(team.release()).released.count, 1);
        QVERIFY(
            must(review::verifyWorkspace(team.ben)).warnings.first().endsWith(u"ben has acknowledged it."));
    }

    void aWriterIsToldWhoseTurnItIs()
    {
        Team team;
        QSemaphore hasTurn;
        QSemaphore isTold;
        QString holder;
        connect(
            &team.anna, &review::Workspace::waitingFor, &team.anna,
            [&](const QString &role) {
                holder = role;
                isTold.release();
            },
            Qt::DirectConnection);
        const auto slow = team.ben.write<void>([&](review::Session &) {
            hasTurn.release();
            return isTold.tryAcquire(1, 20'000) ? Result<void>() : cancelled();
        });
        hasTurn.acquire();
        must(review::decide(team.anna, {{4}, Status::Rejected, u"No"_s}));
        VERIFY_OK(slow.result());
        QCOMPARE(holder, u"ben"_s);
    }

    void aMoveRenamesNobodyAndHappensOnce()
    {
        PostgresServer &server = PostgresServer::shared();
        Company company;
        company.seat(u"unheard_of"_s);
        company.setPolicy({u"four_eyes_above=5000"_s});
        company.review({u"2026-06-01,Fen,7000"_s});
        const QString database = server.newDatabase();
        const auto move = [&](const QString &to) {
            return review::moveToServer(company.workspace(), server.url(u"owner"_s, to)).result();
        };
        QVERIFY(move(database).error().message.contains(u"unheard_of"));
        server.addRole(u"unheard_of"_s);
        VERIFY_OK(move(database));
        const Error second = move(server.newDatabase()).error();
        QCOMPARE(second.code, ErrorCode::Refused);
        QVERIFY2(second.message.contains(u'/' + database), qPrintable(second.message));
        QVERIFY(!second.message.contains(u"secret"));
    }
};

QTEST_GUILESS_MAIN(TestBackDoors)
#include "TestBackDoors.moc"
