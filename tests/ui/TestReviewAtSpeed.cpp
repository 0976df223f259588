#include "core/review/browsing/Browsing.h"
#include "core/review/outputs/Releasing.h"
#include "core/review/policy/Policies.h"
#include "core/review/runs/Deciding.h"
#include "core/review/runs/Notes.h"
#include "tests/support/llm/GoodModel.h"
#include "tests/support/llm/ScriptedModel.h"
#include "tests/support/ui/Office.h"
#include "tests/support/ui/ThreeCases.h"

#include <QScrollBar>

using namespace countersign;
using namespace countersign::test;

namespace {

PaymentRecord paymentNumbered(Office &office, PaymentId id)
{
    return office.outcomeOf(review::showPayments(office.elsewhere(), {id})).first();
}

void waitForQueue(const Office &office, const QString &vendors)
{
    office.waitUntil(vendors, [&] {
        QStringList shown = office.cells("queue");
        shown.sort();
        return shown.join(u' ') == vendors;
    });
}

/// As when the officer comes back from another program.
void comeBack(const Office &office)
{
    office.press(Qt::Key_Shift);
    QEvent activation(QEvent::ActivationChange);
    QCoreApplication::sendEvent(office.front(), &activation);
}

} // namespace

class TestReviewAtSpeed : public QObject
{
    Q_OBJECT

private slots:
    void decidesInThreeKeyPresses()
    {
        Office office;
        reviewThree(office);
        for (const Qt::Key key : {Qt::Key_A, Qt::Key_2, Qt::Key_Return})
            office.press(key);
        office.waitFor(u"Birch · 1,200.20 USD"_s);
        QCOMPARE(paymentNumbered(office, 3).status, Status::Approved);
        QCOMPARE(paymentNumbered(office, 3).reason, u"Confirmed by the budget holder");
        for (const Qt::Key key : {Qt::Key_R, Qt::Key_Down, Qt::Key_Return})
            office.press(key);
        office.waitFor(u"Alder · 1,100.10 USD"_s);
        QCOMPARE(paymentNumbered(office, 2).status, Status::Rejected);
        QCOMPARE(paymentNumbered(office, 2).reason, u"No invoice or order supports it");
    }

    void aHalfTypedReasonSurvivesALookAtAnotherCase()
    {
        Office office;
        reviewThree(office);
        const auto *reason = office.find<QLineEdit>("reason");
        office.type(u"rRang them, and"_s);
        office.press(Qt::Key_Escape);
        office.press(Qt::Key_J);
        QCOMPARE(reason->text(), QString());
        office.decide(Qt::Key_A, u"Fine"_s);
        office.selectRow("queue", u"Cedar"_s);
        QCOMPARE(reason->text(), u"Rang them, and");
        QVERIFY(!office.find<QPushButton>("reject")->isChecked());
    }

    void aReasonMayBeginWithADigitOrExtendASavedOne()
    {
        Office office;
        reviewThree(office);
        const auto *reason = office.find<QLineEdit>("reason");
        office.type(u"a2nd reminder"_s);
        QCOMPARE(reason->text(), u"2nd reminder");
        office.fill("reason", {});
        office.press(Qt::Key_2);
        office.press(Qt::Key_End);
        office.type(u", 4 May"_s);
        QCOMPARE(reason->text(), u"Confirmed by the budget holder, 4 May");

        // A saved reason for approving never ends up on a rejection.
        office.fill("reason", {});
        office.click(u"1 "_s);
        office.click(u"Reject"_s);
        QCOMPARE(reason->text(), QString());
        QVERIFY(!office.sees(u"Recording…"_s));
    }

    void savedReasonsAreEditedAndKept()
    {
        Office office;
        reviewThree(office);
        office.press(Qt::Key_R);
        office.click(u"Saved reasons"_s);
        office.fill("rejected", u"1\n2\n3\n4\n5\n6\n7\n8\n9\n10"_s);
        office.press(Qt::CTRL | Qt::Key_Return);
        office.waitFor(u"room for nine"_s);
        office.fill("rejected", u"\nR&D, frozen\n"_s);
        office.press(Qt::CTRL | Qt::Key_Return);
        office.waitForNoDialog();
        office.reopen();
        office.waitFor(u"3 cases to decide"_s);
        office.type(u"r1\n"_s);
        QTRY_COMPARE(paymentNumbered(office, 3).reason, u"R&D, frozen");

        office.waitFor(u"2 cases to decide"_s);
        office.press(Qt::Key_R);
        office.click(u"Saved reasons"_s);
        office.click(u"Restore the defaults"_s);
        office.press(Qt::CTRL | Qt::Key_Return);
        office.waitForNoDialog();
        office.waitFor(u"No invoice or order supports it"_s);
    }

    void undoesDecisionsLatestFirst()
    {
        Office office;
        reviewThree(office);
        for (const Qt::Key verdict : {Qt::Key_A, Qt::Key_A, Qt::Key_R})
            office.decide(verdict, u"Seen"_s);
        office.waitFor(u"All reviewed"_s);
        office.waitUntilAtRest(); // The decided rows leave the list.
        office.press(Qt::CTRL | Qt::Key_Z);
        office.waitFor(u"Held: The decision was taken back"_s);
        QCOMPARE(office.cells("queue"), {u"Alder"_s});
        office.click(u"Undo approval"_s);
        office.waitFor(u"2 cases to decide"_s);
        office.type(u"r2\n"_s);
        QTRY_COMPARE(paymentNumbered(office, 2).status, Status::Rejected);
        QCOMPARE(office.outcomeOf(review::paymentTrail(office.elsewhere(), 2)).size(), 4);
        QCOMPARE(paymentNumbered(office, 3).status, Status::Approved);
    }

    void undoStopsAtAReleaseAndAtAColleague()
    {
        Office office;
        reviewThree(office);
        office.decide(Qt::Key_A, u"Seen"_s);
        office.decide(Qt::Key_A, u"Seen"_s);
        office.outcomeOf(review::decide(office.elsewhere(), {{2}, Status::Rejected, u"Fraud"_s, true}));
        office.outcomeOf(review::releaseBatch(office.elsewhere(), {1, office.path(u"bank.csv"_s)}));
        office.press(Qt::CTRL | Qt::Key_Z);
        office.waitFor(u"Nothing was undone. Payment 2 is already rejected, by ben."_s);
        office.press(Qt::CTRL | Qt::Key_Z);
        office.waitFor(u"Payment 3 has been released, and is locked."_s);
        QCOMPARE(office.batch().summary.held.count, 1);
    }

    void undoIsNoWayRoundFourEyes()
    {
        Office office;
        reviewThree(office);
        office.outcomeOf(review::changePolicy(office.elsewhere(), {{u"four_eyes_above"_s, u"5000"_s}}));
        office.decide(Qt::Key_R, u"No invoice"_s);
        office.press(Qt::CTRL | Qt::Key_Z);
        office.waitFor(u"Undone, and held again: Cedar"_s);
        office.type(u"a1\n"_s);
        office.waitFor(u"needs a second person"_s);
        QCOMPARE(paymentNumbered(office, 3).status, Status::Held);
    }

    void takesNotes()
    {
        Office office;
        reviewThree(office);
        office.press(Qt::Key_N);
        office.type(u"<b>Rang</b> them\ntwice"_s);
        office.press(Qt::CTRL | Qt::Key_Return);
        office.waitForNoDialog();
        office.waitFor(u"Note: <b>Rang</b> them\ntwice"_s);
        QCOMPARE(office.find<QLabel>("noteText")->textFormat(), Qt::PlainText);
        office.outcomeOf(review::addNote(office.elsewhere(), {3}, u"They rang back"_s));
        comeBack(office);
        office.waitFor(u"Note: They rang back"_s);
        QCOMPARE(office.front()->findChildren<QLabel *>(u"noteText"_s).size(), 2);
        office.press(Qt::Key_J);
        QVERIFY(!office.sees(u"They rang back"_s));
    }

    void filtersByEachPart()
    {
        Office office;
        reviewThree(office);
        office.review(office.write(u"late.csv"_s, runHeader + "2025-04-17,Dogwood,15000.10,D1,Paving\n"));
        office.press(Qt::Key_F);
        office.choose("byFinding", u"Over the limit"_s);
        waitForQueue(office, u"Dogwood"_s);
        office.click(u"Clear all"_s);
        office.choose("byBatch", u"run.csv"_s);
        waitForQueue(office, u"Alder Birch Cedar"_s);
        office.fill("least", u"1,200.20"_s);
        waitForQueue(office, u"Birch Cedar"_s);
        office.fill("most", u"13,00"_s);
        office.waitFor(u"Write an amount like"_s);
        office.fill("most", u"1300.29"_s);
        waitForQueue(office, u"Birch"_s);
        office.choose("byVendor", u"Alder"_s);
        office.waitFor(u"No held payment matches"_s);

        office.fill("most", {});
        office.press(Qt::Key_Escape);
        office.press(Qt::Key_X);
        waitForQueue(office, u"Alder Birch Cedar Dogwood"_s);
        office.selectRow("queue", u"Cedar"_s);
        office.press(Qt::Key_V);
        waitForQueue(office, u"Cedar"_s);
        office.type(u"v/bir\n"_s);
        waitForQueue(office, u"Birch"_s);
        QVERIFY(office.find<QWidget>("queue")->hasFocus());
    }

    void filtersByWhatTheAgentSaidOrDidNot()
    {
        std::atomic<bool> working = true;
        const ScriptedModel server([&](const Heard &heard) {
            return working ? goodModel(heard) : refusesRequest(u"No key"_s, 401);
        });
        Office office({.model = server.settings()});
        reviewThree(office);
        office.waitFor(u"Written by a model"_s);
        office.waitFor(u"The finance agent has finished"_s);
        working = false;
        office.review(office.write(
            u"late.csv"_s, runHeader + "2025-04-17,Elm,1400.40,E1,Urgent\n2025-04-17,Fir,10,F1,Pens\n"));
        office.waitFor(u"gave no assessment"_s);
        waitForQueue(office, u"Alder Birch Cedar Elm"_s);
        office.press(Qt::Key_F);
        office.choose("byLabel", u"Operating expense"_s);
        waitForQueue(office, u"Alder Birch Cedar"_s);
        office.click(u"Clear all"_s);
        office.choose("byFinding", titleOf(FindingKind::ModelUnavailable));
        waitForQueue(office, u"Elm Fir"_s);
        office.fill("most", {});
        office.press(Qt::Key_Escape);
    }

    void showsTheVendorsPaymentsInTime()
    {
        Office office;
        office.importHistory(office.write(u"paid.csv"_s, runHeader + "2025-03-03,Cedar Ltd,420.00,C7,Desks\n"
                                                                     "2025-01-06,CEDAR,-35.50,C5,Credit\n"));
        reviewThree(office);
        auto *timeline = office.find<QWidget>("timeline");
        QVERIFY(office.sees(u"3 payments in USD"_s));
        QCOMPARE(timeline->accessibleDescription(), u"This payment");
        timeline->setFocus();
        office.press(Qt::Key_Left);
        QCOMPARE(timeline->accessibleDescription(), u"2025-03-03 · 420.00\u00a0USD · Paid · C7");
        office.press(Qt::Key_Return);
        office.waitFor(u"Imported history · Payment 1"_s);
        office.press(Qt::Key_Escape);
        office.waitForNoDialog();
        office.press(Qt::Key_J);
        office.waitFor(u"There is no other payment to this vendor in USD."_s);
    }

    void showsThatAFindingIsExpected()
    {
        Office office;
        reviewThree(office);
        office.press(Qt::Key_E);
        office.fill("days", u"10"_s);
        office.giveReason(u"They always write that"_s);
        office.waitFor(u"Expected until 2025-04-28"_s);
        QVERIFY(!office.sees(u"This is expected"_s));
        office.click(u"Settings"_s);
        office.openTab(u"Exceptions"_s);
        QTRY_COMPARE(office.cells("exceptions", u"Covers"_s),
                     QStringList(u"Payments of up to $1,300.30 to Cedar with the memo “Urgent”"_s));
    }

    void aColleaguesDecisionMovesNothingAndTakesNoKeys()
    {
        QByteArray run = runHeader;
        for (int line = 1; line <= 30; ++line)
            run += u"2025-04-17,%1,%2.37,R%2,Urgent\n"_s
                       .arg(QString(3, QChar(u'A' + line % 26)) + QString(line, u'o'))
                       .arg(2000 - 7 * line)
                       .toUtf8();
        Office office;
        office.review(office.write(u"run.csv"_s, run));
        office.waitFor(u"30 cases to decide"_s);
        office.type(QString(19, u'j') + u"rHalf"_s);
        const auto *queue = office.find<QAbstractItemView>("queue");
        const auto place = [&] {
            return queue->viewport()->mapToGlobal(queue->visualRect(queue->currentIndex()).topLeft());
        };
        const QPoint before = place();
        const QStringList order = office.cells("queue");
        QVERIFY(queue->verticalScrollBar()->value() > 0);

        office.outcomeOf(review::decide(office.elsewhere(), {{1, 2, 20}, Status::Approved, u"Fine"_s}));
        comeBack(office);
        office.waitFor(u"Someone else decided first"_s);
        // In the queue, these keys would approve the next case.
        office.type(u"ja1\n"_s);
        QCOMPARE(place(), before);
        QCOMPARE(queue->currentIndex().row(), 19);
        QCOMPARE(office.cells("queue"), order);
        office.press(Qt::Key_Escape);
        QVERIFY(queue->hasFocus());
        QCOMPARE(office.batch().summary.held.count, 27);
    }

    void showsItsKeys()
    {
        Office office;
        reviewThree(office);
        office.press(Qt::Key_Question);
        office.waitFor(u"Undo your last decision"_s);
        office.press(Qt::Key_Escape);
        office.waitForNoDialog();
        office.type(u"aWhy?"_s);
        QCOMPARE(office.find<QLineEdit>("reason")->text(), u"Why?");
    }
};

QTEST_MAIN(TestReviewAtSpeed)
#include "TestReviewAtSpeed.moc"
