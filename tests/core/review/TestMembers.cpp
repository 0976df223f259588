#include "core/base/Json.h"
#include "core/ledger/projections/Changes.h"
#include "core/ledger/records/PaymentQueries.h"
#include "core/review/outputs/Exporting.h"
#include "core/review/policy/PolicyExceptions.h"
#include "core/review/proposals/Proposals.h"
#include "core/review/record/Backups.h"
#include "core/review/record/Breaches.h"
#include "core/review/runs/Notes.h"
#include "core/review/workspace/Guards.h"
#include "tests/support/company/PayingCompany.h"

using namespace countersign;
using namespace countersign::test;

namespace {

using enum TeamRole;

/// "first" is the admin. Payments 1 and 2 are held, for 12,000 and 30,000, and 3 is approved.
struct Department : Company {
    Department()
    {
        review({u"2026-06-01,Fen,12000,F-1,,Servers"_s, u"2026-06-01,Oak,30000,K-1,,Roof"_s,
                u"2026-06-01,Elm,40,E-1"_s});
        must(setMember(u"ada"_s, Approver, 15'000));
        must(setMember(u"pia"_s, Preparer));
        must(setMember(u"otto"_s, Auditor));
    }

    QString roster()
    {
        QStringList all;
        for (const TeamMember &one : must(review::listPeople(workspace())).roster.members())
            all << one.name + u':' + nameOf(one.role);
        return all.join(u' ');
    }

    Result<void> accept()
    {
        return review::acceptProposal(workspace(), must(review::listProposals(workspace())).value(0).id,
                                      u"Seen"_s)
            .result();
    }
    Result<review::Release> release()
    {
        return review::releaseBatch(workspace(), {1, path(u"out.csv"_s)}).result();
    }

    /// Well chained and with its rows, but past the gate.
    void forge(PaymentId id, Status status)
    {
        must(workspace().write<void>([=](review::Session &session) -> Result<void> {
            CS_TRY(review::passGate(session.ledger, access::AddNote()));
            CS_LET(line, ledger::paymentWithId(session.ledger, id));
            ledger::Changes changes(session.ledger);
            changes.add(line, ledger::Decided{{status, u"Fine"_s, session.ledger.actor()}});
            return changes.store();
        }));
    }
};

} // namespace

class TestMembers : public QObject
{
    Q_OBJECT

private slots:
    void eachRoleMayDoItsPart_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("allowed");
        QTest::newRow("admin") << u"first"_s
                               << u"note review hold reject approve except release policy member"_s;
        QTest::newRow("approver") << u"ada"_s << u"note review hold reject approve except release"_s;
        QTest::newRow("preparer") << u"pia"_s << u"note review hold"_s;
        QTest::newRow("auditor") << u"otto"_s << QString();
        QTest::newRow("no member") << u"nils"_s << QString();
    }

    void eachRoleMayDoItsPart()
    {
        QFETCH(QString, name);
        Department office;
        office.seat(name);
        review::Workspace &workspace = office.workspace();
        QStringList done;
        const auto attempt = [&](const QString &what, const auto &result) {
            done << (result                                      ? what
                     : result.error().code == ErrorCode::Refused ? QString()
                                                                 : result.error().message);
        };
        attempt(u"note"_s, review::addNote(workspace, {1}, u"Asked"_s).result());
        attempt(u"review"_s, review::reviewBatch(workspace, {csv({u"2026-06-02,Ash,7"_s})}).result());
        attempt(u"hold"_s, office.decide(3, Status::Held));
        attempt(u"reject"_s, office.decide(2, Status::Rejected));
        attempt(u"approve"_s, office.decide(1, Status::Approved));
        attempt(u"except"_s,
                review::expectFinding(workspace, {1, FindingKind::OverLimit, u"Yearly"_s}).result());
        attempt(u"release"_s, office.release());
        attempt(u"policy"_s, review::changePolicy(workspace, {{u"amount_limit"_s, u"900"_s}}).result());
        attempt(u"member"_s, office.setMember(u"zoe"_s, Auditor));
        done.removeAll(QString());
        QTEST(done.join(u' '), "allowed");
        QCOMPARE(office.fault(), u"");
    }

    void aLimitHoldsForEveryWayOfApproving()
    {
        Department office;
        office.review({u"2026-06-01,Ash,15000,A-1,,Trees"_s, u"2026-06-01,Yew,15000.01,Y-1,,Hedges"_s,
                       u"2026-06-01,Fir,2000000,J-1,,Logs,,JPY"_s});
        must(office.decide(2, Status::Rejected));
        office.seat(u"ada"_s);
        QCOMPARE(errorOf(office.decide(2, Status::Approved, true)), ErrorCode::Refused);
        QCOMPARE(errorOf(review::decide(office.workspace(), {{4, 5}, Status::Approved, u"Both"_s}).result()),
                 ErrorCode::Refused);
        QCOMPARE(
            errorOf(
                review::expectFinding(office.workspace(), {5, FindingKind::OverLimit, u"Yearly"_s}).result()),
            ErrorCode::Refused);
        VERIFY_OK(office.decide(4, Status::Approved));
        QCOMPARE(statusesOf(office.show(2)).left(13), u"approved held");

        office.seat(u"first"_s);
        office.setPolicy({u"currency=KWD"_s});
        office.seat(u"ada"_s);
        QCOMPARE(errorOf(office.decide(5, Status::Approved)), ErrorCode::Refused);
        QCOMPARE(office.fault(), u"");
    }

    void aDeputyEndsWithTheLastDay()
    {
        Department office;
        QCOMPARE(errorOf(office.setMember(u"dan"_s, Approver, 0, QDate(2026, 5, 31))), ErrorCode::Refused);
        must(office.setMember(u"dan"_s, Approver, 0, QDate(2026, 6, 3)));
        office.seat(u"dan"_s);
        office.advanceClock(2);
        VERIFY_OK(office.decide(1, Status::Approved));
        office.advanceClock(1);
        QCOMPARE(errorOf(office.decide(2, Status::Approved)), ErrorCode::Refused);

        office.seat(u"pia"_s);
        office.advanceClock(1);
        must(review::addNote(office.workspace(), {2}, u"Still open"_s));
        office.seat(u"dan"_s);
        office.advanceClock(-3);
        QCOMPARE(errorOf(office.decide(2, Status::Approved)), ErrorCode::Refused);
        QCOMPARE(office.fault(), u"");
    }

    void aTeamKeepsALastingAdmin()
    {
        Department office;
        QCOMPARE(errorOf(office.setMember(u"first"_s, Approver)), ErrorCode::Refused);
        QCOMPARE(errorOf(office.setMember(u"first"_s, Admin, 0, QDate(2027, 1, 1))), ErrorCode::Refused);
        must(office.setMember(u"ada"_s, Admin, 0, QDate(2027, 1, 1)));
        QCOMPARE(errorOf(review::removeMember(office.workspace(), u"first"_s).result()), ErrorCode::Refused);
        must(office.setMember(u"ada"_s, Admin));
        if (!testsOnServer())
            QVERIFY(review::removeMember(office.workspace(), u"first"_s)
                        .result()
                        .error()
                        .message.contains(u"no such account"));
        office.seat(u"ada"_s);
        must(review::removeMember(office.workspace(), u"first"_s));
        QCOMPARE(office.roster(), u"ada:admin otto:auditor pia:preparer");
        QCOMPARE(office.fault(), u"");
    }

    void underFourEyesMoreRightsTakeASecondPerson()
    {
        Department office;
        office.setPolicy({u"four_eyes_above=5000"_s});
        QVERIFY(!must(office.setMember(u"ada"_s, Approver, 14'000)));
        QCOMPARE(must(office.setMember(u"ada"_s, Approver, 14'001))->summary.text(),
                 u"Give ada the role of approver, up to $14,001.00");
        must(review::refuseProposal(office.workspace(),
                                    must(review::listProposals(office.workspace())).first().id, u"No"_s));
        QVERIFY(must(office.setMember(u"zoe"_s, Approver)));
        for (const QString &name : {u"first"_s, u"pia"_s, u"zoe"_s}) {
            office.seat(name);
            QCOMPARE(errorOf(office.accept()), ErrorCode::Refused);
        }
        office.seat(u"ada"_s);
        QCOMPARE(errorOf(office.setMember(u"zoe"_s, Admin)), ErrorCode::Refused);
        VERIFY_OK(office.accept());
        QCOMPARE(office.roster(), u"ada:approver first:admin otto:auditor pia:preparer zoe:approver");
        QCOMPARE(office.fault(), u"");
    }

    void anAdminCannotGetRidOfEverySecondPerson()
    {
        Department office;
        office.setPolicy({u"four_eyes_above=5000"_s});
        must(review::removeMember(office.workspace(), u"ada"_s));
        QCOMPARE(errorOf(review::removeMember(office.workspace(), u"pia"_s).result()), ErrorCode::Refused);
        QCOMPARE(errorOf(office.setMember(u"pia"_s, Auditor)), ErrorCode::Refused);
        QVERIFY(must(office.setMember(u"zoe"_s, Approver)));
        // With no other approver left, the preparer's word will do.
        office.seat(u"pia"_s);
        VERIFY_OK(office.accept());
        QCOMPARE(office.fault(), u"");
    }

    void underFourEyesWhoeverProposedTheFirstMemberIsTheAdmin()
    {
        Company company;
        company.setPolicy({u"four_eyes_above=5000"_s});
        QVERIFY(must(company.setMember(u"ada"_s, Approver)));
        company.seat(u"ada"_s);
        QVERIFY(!must(company.setMember(u"ada"_s, Approver)));
        QCOMPARE(must(review::listPeople(company.workspace())).roster.holdersOf(Admin, {}), {u"first"_s});
        QCOMPARE(company.fault(), u"");
    }

    void aPreparersImportOnlyProposesToFreeReturns()
    {
        PayingCompany company;
        const QString message = textsIn(company.releaseUsualRun(), u"MsgId"_s).first();
        must(company.setMember(u"pia"_s, Preparer));
        company.seat(u"pia"_s);
        company.hear(pain002(message, statusElement(u"GrpSts"_s, u"RJCT"_s, u"FF01"_s)));
        QVERIFY(!company.payment(1).returned);
        company.seat(u"first"_s);
        must(review::acceptProposal(company.workspace(),
                                    must(review::listProposals(company.workspace())).first().id, u"Seen"_s));
        QVERIFY(company.payment(1).returned);
        QCOMPARE(company.fault(), u"");
    }

    void whatIsWrittenPastTheRolesStopsEveryRelease()
    {
        for (const auto &[name, payment] : {std::pair(u"pia"_s, 1), {u"ada"_s, 2}}) {
            Department office;
            office.seat(name);
            office.forge(payment, Status::Approved);
            office.seat(u"first"_s);
            QVERIFY(office.release().error().message.contains(name + " breaks the rules"_L1));
            const EventId breach = must(review::firstBreach(office.workspace()));
            must(office.decide(payment, Status::Held));
            // One who was let in afterwards has no say.
            must(office.setMember(u"zoe"_s, Approver));
            office.seat(u"zoe"_s);
            QCOMPARE(errorOf(review::acknowledgeBreach(office.workspace(), breach, u"Seen"_s).result()),
                     ErrorCode::Refused);
            office.seat(u"first"_s);
            must(review::acknowledgeBreach(office.workspace(), breach, u"Reported"_s));
            QCOMPARE(must(office.release()).released.count, 1);
        }
    }

    void aPreparersHistoryVouchesForNothingAlone()
    {
        Department office;
        const QString elsewhere = u",,,DE44500105175407324931"_s;
        office.load({u"2026-05-01,Ash,80,A-1,,,GB82WEST12345698765432"_s});
        office.seat(u"pia"_s);
        const BatchId batch = office.review({"2026-06-01,Ash,810,A-77"_L1 + elsewhere}).summary.id;
        QCOMPARE(office.load({"2026-05-09,Ash,12,A-30"_L1 + elsewhere}).proposed.size(), 1);
        QCOMPARE(statusesOf(must(review::recheckBatch(office.workspace(), batch))), u"held");
        QCOMPARE(errorOf(office.accept()), ErrorCode::Refused);
        office.seat(u"ada"_s);
        VERIFY_OK(office.accept());
        QCOMPARE(office.fault(), u"");
    }

    void whatAForgedRoleApprovedIsHeldBeforeTheBreachIsAcknowledged()
    {
        SKIP_ON_SERVER();
        Department office;
        office.seat(u"pia"_s);
        must(office.workspace().write<void>([](review::Session &session) -> Result<void> {
            CS_TRY(review::passGate(session.ledger, access::AddNote()));
            CS_TRY(session.ledger.append(
                ledger::event::memberSet, 0,
                {{"subject", toJson(TeamMember{u"pia"_s, Admin})}, {"asked_by", "pia"}}));
            return {};
        }));
        must(office.decide(2, Status::Approved));
        office.seat(u"first"_s);
        must(office.setMember(u"pia"_s, Preparer));
        const auto acknowledge = [&] {
            return review::acknowledgeBreach(office.workspace(),
                                             must(review::firstBreach(office.workspace())), u"Reported"_s)
                .result();
        };
        QVERIFY(acknowledge().error().message.startsWith(u"Payment 2 still stands approved"));
        must(office.decide(2, Status::Held));
        VERIFY_OK(acknowledge());
    }

    void onlyAnAdminRestoresAndAnAuditorExportsFromABackup()
    {
        SKIP_ON_SERVER();
        Company company;
        company.review({u"2026-06-01,Elm,40"_s});
        must(review::backUp(company.workspace(), company.path(u"early"_s)));
        must(company.setMember(u"otto"_s, Auditor));
        company.seat(u"otto"_s);
        QCOMPARE(errorOf(review::exportBatch(company.workspace(), 1, review::ExportFormat::Csv, {}).result()),
                 ErrorCode::Refused);
        must(review::backUp(company.workspace(), company.path(u"late"_s)));
        review::Workspace copy({company.path(u"late"_s), u"otto"_s});
        must(review::exportBatch(copy, 1, review::ExportFormat::Full, {}));
        must(review::verifyWorkspace(copy));
        QCOMPARE(errorOf(review::addNote(copy, {1}, u"Mine"_s).result()), ErrorCode::Refused);
        company.leave();
        QCOMPARE(errorOf(review::restoreBackup(company.path(u"early"_s), {company.location(), u"otto"_s})),
                 ErrorCode::Refused);
        VERIFY_OK(review::restoreBackup(company.path(u"early"_s), {company.location(), u"first"_s}));
    }
};

QTEST_GUILESS_MAIN(TestMembers)
#include "TestMembers.moc"
