#include "core/review/Reviewing.h"
#include "core/review/browsing/Browsing.h"
#include "core/review/runs/Deciding.h"
#include "tests/support/SharedData.h"
#include "tests/support/ui/Office.h"
#include "tests/support/ui/ThreeCases.h"
#include "ui/review/QueueModel.h"

#include <QAbstractItemModelTester>

using namespace countersign;
using namespace countersign::test;

namespace {

/// Two vendors that are always paid more than the limit.
void reviewRoutine(const Office &office)
{
    QByteArray history = runHeader;
    for (int month = 1; month <= 9; ++month) {
        history +=
            u"2024-0%1-05,Granite Works,2400%1.00,G%1,Paving\n2024-0%1-06,Harbor Power,3300%1.00,H%1,Power\n"_s
                .arg(month)
                .toUtf8();
    }
    office.importHistory(office.write(u"paid.csv"_s, history));
    office.review(office.write(u"run.csv"_s, runHeader + "2025-04-17,Granite Works,24100.10,G77,Paving\n"
                                                         "2025-04-17,Harbor Power,33200.20,H88,Power\n"
                                                         "2025-04-17,Cedar,1300.30,C1,Urgent\n"));
    office.waitFor(u"2 cases to decide"_s);
}

Status statusOf(Office &office, const QString &vendor)
{
    const QList<PaymentRecord> payments = office.batch().payments;
    return std::ranges::find(payments, vendor, [](const PaymentRecord &r) { return r.payment.vendor; })
        ->status;
}

QList<int> selectedRows(const Office &office)
{
    QList<int> rows;
    for (const QModelIndex &index : office.find<QAbstractItemView>("queue")->selectionModel()->selectedRows())
        rows << index.row();
    std::ranges::sort(rows);
    return rows;
}

/// As when the officer comes back from another program.
void comeBack(const Office &office)
{
    QEvent activation(QEvent::ActivationChange);
    QCoreApplication::sendEvent(office.front(), &activation);
}

} // namespace

class TestQueue : public QObject
{
    Q_OBJECT

private slots:
    void needsAVerdictAndAReason();
    void aRejectionTakesAMessageForAccountsPayable();
    void keepsItsOrderAndMovesOn();
    void decidesASelection();
    void extendsFromWhereADecisionLeftTheCursor_data();
    void extendsFromWhereADecisionLeftTheCursor();
    void asksBeforeApprovingGraveFindingsInBulk();
    void asksBeforeApprovingACaseOfSeveralLines();
    void keepsItsCase();
    void goesToANewBatch();
    void decidesTheRoutineGroupAtOnce();
    void decidesOneOfTheRoutineGroup();
    void aNewFindingLeavesTheRoutineGroup();
    void arrivalsJoinAtTheEnd();
    void losesARaceOpenly();
    void stopsAnErpsSecondRun();
    void undoesADecision();
    void filters();
    void showsADuplicateBesideItsOriginal();
    void makesAndRevokesAnException();
};

void TestQueue::needsAVerdictAndAReason()
{
    Office office;
    reviewThree(office);
    office.fill("reason", u"No verdict yet"_s);
    office.press(Qt::Key_Return);
    office.press(Qt::CTRL | Qt::Key_Return);
    QVERIFY(!office.sees(u"Recording…"_s));

    office.fill("reason", u"  "_s);
    office.click(u"Approve"_s);
    QVERIFY(!office.sees(u"Recording…"_s));
    QVERIFY(office.find<QPushButton>("approve")->isChecked());
    office.press(Qt::Key_Escape);
    QVERIFY(!office.find<QPushButton>("approve")->isChecked());
    QVERIFY(office.find<QWidget>("queue")->hasFocus());
    QCOMPARE(office.batch().summary.held.count, 3);
}

void TestQueue::aRejectionTakesAMessageForAccountsPayable()
{
    Office office;
    reviewThree(office);
    office.press(Qt::Key_R);
    office.waitFor(u"Return rejects"_s);
    office.type(u"Suspected fraud"_s);
    office.press(Qt::Key_Tab);
    office.type(u"Send the order"_s);
    office.press(Qt::Key_Return);
    office.waitFor(u"2 cases to decide"_s);
    office.decide(Qt::Key_R, u"No order"_s);
    office.waitFor(u"1 case to decide"_s);

    const auto lastStep = [&](PaymentId id) {
        return office.outcomeOf(review::paymentTrail(office.elsewhere(), id)).last().text;
    };
    QCOMPARE(lastStep(3), u"Rejected: Suspected fraud (message to accounts payable: Send the order)");
    QCOMPARE(lastStep(2), u"Rejected: No order");
}

void TestQueue::keepsItsOrderAndMovesOn()
{
    Office office;
    reviewThree(office);
    const QStringList order = office.cells("queue");
    office.press(Qt::Key_J);
    office.decide(Qt::Key_R, u"Just a rush, no invoice"_s);
    QCOMPARE(office.cells("queue"), order);
    QVERIFY(office.sees(order[2] + u" · "_s));

    office.press(Qt::Key_R);
    office.press(Qt::Key_Up);
    office.press(Qt::CTRL | Qt::Key_Return);
    office.waitFor(order[0] + u" · "_s);
    QCOMPARE(statusOf(office, order[0]), Status::Held);
    QCOMPARE(statusOf(office, order[1]), Status::Rejected);
    QCOMPARE(statusOf(office, order[2]), Status::Rejected);

    office.click(u"Clear decided"_s);
    QTRY_COMPARE(office.cells("queue"), QStringList(order[0]));
}

void TestQueue::decidesASelection()
{
    Office office;
    reviewThree(office);
    office.press(Qt::SHIFT | Qt::Key_J);
    QCOMPARE(office.cells("selection").size(), 2);
    office.press(Qt::CTRL | Qt::Key_A);
    office.waitFor(u"3 payments · 3,600.60 USD"_s);
    office.fill("reason", u"All three confirmed"_s);
    office.click(u"Approve"_s);
    office.waitFor(u"All reviewed"_s);
    QCOMPARE(office.batch().summary.approved.count, 3);
}

void TestQueue::extendsFromWhereADecisionLeftTheCursor_data()
{
    QTest::addColumn<Qt::Key>("move");
    QTest::addColumn<int>("next");
    QTest::newRow("round the end") << Qt::Key_End << 0;
    QTest::newRow("down one") << Qt::Key_Home << 1;
}

void TestQueue::extendsFromWhereADecisionLeftTheCursor()
{
    QFETCH(const Qt::Key, move);
    QFETCH(const int, next);
    Office office;
    reviewThree(office);
    office.press(Qt::Key_J);
    office.press(move);
    office.decide(Qt::Key_R, u"No invoice"_s);
    office.press(Qt::SHIFT | Qt::Key_J);
    QCOMPARE(selectedRows(office), (QList{next, next + 1}));
}

void TestQueue::asksBeforeApprovingGraveFindingsInBulk()
{
    Office office;
    office.importHistory(
        office.write(u"paid.csv"_s, runHeader + "2025-04-01,Orbit,843.98,INV-70412,Toner\n"));
    office.review(office.write(u"run.csv"_s, runHeader + "2025-04-17,Orbit,843.98,INV-70421,Toner\n"
                                                         "2025-04-17,Cedar,1300.30,C1,Urgent\n"));
    office.waitFor(u"2 cases to decide"_s);
    office.press(Qt::CTRL | Qt::Key_A);
    office.decide(Qt::Key_A, u"All fine"_s);
    office.waitFor(u"Approve 2 payments?"_s);
    QVERIFY(office.sees(u"2,144.28 USD"_s));
    QVERIFY(office.sees(u"Possible duplicate: 1 payment"_s));
    office.press(Qt::CTRL | Qt::Key_Return);
    office.press(Qt::Key_Return);
    QVERIFY(office.sees(u"Approve 2 payments?"_s));
    office.press(Qt::Key_Escape);
    office.waitForNoDialog();
    QCOMPARE(office.batch().summary.held.count, 2);
    QCOMPARE(office.find<QLineEdit>("reason")->text(), u"All fine");

    office.press(Qt::CTRL | Qt::Key_Return);
    office.click(u"Approve them all"_s);
    office.waitFor(u"All reviewed"_s);
    QCOMPARE(office.batch().summary.approved.count, 2);
}

void TestQueue::asksBeforeApprovingACaseOfSeveralLines()
{
    Office office;
    const QByteArray header = "date,vendor,amount,reference,BIC\n";
    office.review(office.write(u"run.csv"_s, header + "2025-04-17,Alder,100.10,A-1001,KOTBJPJT\n"));
    const review::Input corrected{{u"corrected.csv"_s, header + "2025-04-17,Alder,900.10,A-1001,VNTRCY2N\n"}};
    office.outcomeOf(review::reviewBatch(office.elsewhere(), {corrected, false, 1}));
    office.reopen();
    office.waitFor(u"The corrected file changed this line"_s);
    QVERIFY(office.sees(u"VNTRCY2N, and was KOTBJPJT"_s));
    office.decide(Qt::Key_R, u"Not ordered"_s);

    office.review(office.write(u"next.csv"_s,
                               "date,vendor,amount,account\n2025-04-18,Birch,10,GB82WEST12345698765433\n"
                               "2025-04-18,Birch,20,DE44500105175407324931\n"));
    office.waitFor(u"1 case to decide"_s);
    office.type(u"aAll fine\n"_s);
    office.waitFor(u"Approve 2 payments?"_s);
    QCOMPARE(office.batch(3).summary.held.count, 2);
}

void TestQueue::keepsItsCase()
{
    Office office;
    reviewThree(office);
    const QStringList order = office.cells("queue");
    office.decide(Qt::Key_R, u"No invoice"_s);
    office.press(Qt::Key_J);
    office.press(Qt::CTRL | Qt::Key_2);
    office.find<QWidget>("entries");
    office.press(Qt::CTRL | Qt::Key_1);
    office.waitUntilAtRest(); // The queue is loaded again.
    QCOMPARE(selectedRows(office), QList{2});

    office.click(u"Clear decided"_s);
    QTRY_COMPARE(office.cells("queue"), order.mid(1));
    office.decide(Qt::Key_A, u"Confirmed"_s);
    QCOMPARE(statusOf(office, order[1]), Status::Held);
    QCOMPARE(statusOf(office, order[2]), Status::Approved);
}

void TestQueue::goesToANewBatch()
{
    Office office;
    reviewRoutine(office);
    office.press(Qt::CTRL | Qt::Key_F);
    office.type(u"ced"_s);
    office.waitFor(u"1 case to decide"_s);
    office.review(office.write(u"late.csv"_s, runHeader + "2025-04-17,Dogwood,1050.10,D1,Urgent\n"));
    office.waitFor(u"3 cases to decide"_s);
    QVERIFY(office.find<QLineEdit>("filter")->text().isEmpty());
    office.decide(Qt::Key_R, u"No order"_s);
    QCOMPARE(office.batch(2).summary.rejected.count, 1);
}

void TestQueue::decidesTheRoutineGroupAtOnce()
{
    Office office;
    reviewRoutine(office);
    QCOMPARE(office.cells("queue"), (QStringList{u"Cedar"_s, u"Usual for their vendors"_s}));
    office.press(Qt::Key_J);
    office.waitFor(u"2 payments · 57,300.30 USD"_s);
    office.decide(Qt::Key_A, u"Contracted"_s);
    QCOMPARE(office.batch().summary.approved.count, 2);
    QCOMPARE(statusOf(office, u"Cedar"_s), Status::Held);
}

void TestQueue::decidesOneOfTheRoutineGroup()
{
    Office office;
    reviewRoutine(office);
    office.press(Qt::Key_J);
    office.press(Qt::Key_Right);
    // The range holds the group's heading too, which must not bring the other payment along.
    office.press(Qt::SHIFT | Qt::Key_J);
    office.decide(Qt::Key_R, u"Disputed"_s);
    QCOMPARE(office.batch().summary.rejected.count, 1);
    QCOMPARE(office.batch().summary.held.count, 2);
}

void TestQueue::aNewFindingLeavesTheRoutineGroup()
{
    const Finding routine{.kind = FindingKind::OverLimit, .routine = true};
    const PaymentRecord usual{.id = 1, .status = Status::Held, .findings = {routine}};
    PaymentRecord other = usual;
    other.id = 2;
    ui::QueueModel model;
    const QAbstractItemModelTester tester(&model);
    model.setCases({{review::Case::Kind::Routine, {usual, other}}});

    other.findings << Finding{.kind = FindingKind::Sanctions};
    model.absorb({{review::Case::Kind::Single, {other}}, {review::Case::Kind::Single, {usual}}});
    QCOMPARE(model.paymentsAt(model.index(0, 0)).size(), 1);
    QCOMPARE(model.indexOf(other.id), model.index(1, 0));
}

void TestQueue::arrivalsJoinAtTheEnd()
{
    Office office;
    reviewThree(office);
    const QStringList order = office.cells("queue");
    office.press(Qt::Key_J);
    office.type(u"aHalf a thou"_s);
    const intake::Source riskier{u"late.csv"_s, runHeader + "2025-04-17,Dogwood,99000.00,D1,Confidential\n"};
    office.outcomeOf(review::reviewBatch(office.elsewhere(), {{riskier}}));
    comeBack(office);

    QTRY_COMPARE(office.cells("queue"), order + QStringList(u"Dogwood"_s));
    QCOMPARE(office.find<QLineEdit>("reason")->text(), u"Half a thou");
    office.press(Qt::CTRL | Qt::Key_Return);
    QTRY_COMPARE(statusOf(office, order[1]), Status::Approved);
}

void TestQueue::losesARaceOpenly()
{
    Office office;
    office.reviewWorkedExample();
    const PaymentId initech = office.batch().payments.last().id;
    office.type(u"aLooks fine"_s);
    office.waitUntilAtRest(); // The window's own refresh must be over, or it would see the other decision
                              // first.
    office.outcomeOf(review::decide(office.elsewhere(), {{initech}, Status::Rejected, u"Fraud"_s}));
    office.press(Qt::CTRL | Qt::Key_Return);
    office.waitFor(u"Someone else decided first"_s);
    QCOMPARE(statusOf(office, u"Initech"_s), Status::Rejected);
}

void TestQueue::stopsAnErpsSecondRun()
{
    Office office({.today = {2026, 5, 19}});
    office.review(projectPath(u"tests/fixtures/erp/first.xml"_s));
    office.waitFor(u"3 approved"_s);
    office.review(projectPath(u"tests/fixtures/erp/again.xml"_s));
    office.waitFor(u"3 rejected"_s);
    QCOMPARE(office.batch(2).summary.rejected.count, 3);
}

void TestQueue::undoesADecision()
{
    Office office;
    reviewThree(office);
    office.decide(Qt::Key_A, u"Fine"_s);
    office.press(Qt::Key_K);
    office.click(u"Undo decision"_s);
    office.giveReason(u"Wrong row"_s);
    office.waitFor(u"3 cases to decide"_s);
    office.waitFor(u"Wrong row"_s);
    QCOMPARE(office.batch().summary.held.count, 3);
}

void TestQueue::filters()
{
    Office office;
    reviewThree(office);
    office.press(Qt::CTRL | Qt::Key_F);
    office.type(u"bir"_s);
    QTRY_COMPARE(office.cells("queue"), QStringList(u"Birch"_s));
    office.type(u"xyz"_s);
    office.waitFor(u"No held payment matches"_s);
    QVERIFY(!office.sees(u"All reviewed"_s));
    office.click(u"Clear the filter"_s);
    office.waitFor(u"3 cases to decide"_s);
}

void TestQueue::showsADuplicateBesideItsOriginal()
{
    Office office;
    office.importHistory(
        office.write(u"paid.csv"_s, runHeader + "2025-04-01,<i>Orbit</i>,843.98,INV-70412,Toner\n"));
    office.review(office.write(u"run.csv"_s, runHeader + "2025-04-17,<i>Orbit</i>,843.98,INV70412,<u>Ink\n"));
    QStringList marked;
    for (const QLabel *label : office.find<QWidget>("comparison")->findChildren<QLabel *>()) {
        if (label->textFormat() == Qt::RichText)
            marked << label->text().section(u"<b "_s, 1).section(u'>', 1).section(u"</b>"_s, 0, 0);
    }
    QCOMPARE(marked.join(u'|'), u"|-|2025-04-17|2025-04-01|&lt;u&gt;Ink|Toner");
    for (const QLabel *label : office.front()->findChildren<QLabel *>())
        QVERIFY(!label->text().contains(u"<i>") || label->textFormat() == Qt::PlainText);
}

void TestQueue::makesAndRevokesAnException()
{
    Office office;
    reviewThree(office);
    office.click(u"This is expected"_s);
    office.fill("days", u"10"_s);
    office.giveReason(u"They always write that"_s);
    office.waitFor(u"The exception holds until 2025-04-28"_s);
    QCOMPARE(office.batch().summary.held.count, 3);

    office.click(u"Settings"_s);
    office.openTab(u"Exceptions"_s);
    office.selectRow("exceptions", u"They always write that"_s);
    office.click(u"Revoke"_s);
    office.giveReason(u"Made in error"_s);
    office.waitFor(u"There are no exceptions"_s);
}

QTEST_MAIN(TestQueue)
#include "TestQueue.moc"
