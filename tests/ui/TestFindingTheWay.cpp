#include "core/review/History.h"
#include "core/review/Reviewing.h"
#include "core/review/invoices/Importing.h"
#include "core/review/outputs/Releasing.h"
#include "tests/support/company/BankFiles.h"
#include "tests/support/company/InvoiceFiles.h"
#include "tests/support/ui/ThreeCases.h"
#include "ui/widgets/Banners.h"

#include <QTableView>

using namespace countersign;
using namespace countersign::test;

namespace {

const Office::Options inJune{.today = {2026, 6, 1}};

void find(const Office &office, const QString &text, const QStringList &kinds)
{
    office.press(Qt::CTRL | Qt::Key_K);
    office.fill("palette", text);
    office.waitUntil(text, [&] { return office.cells("found", u"Kind"_s) == kinds; });
}

QStringList bannersInSight(const ui::Banners &banners)
{
    QStringList texts;
    for (const QWidget *banner : banners.findChildren<QWidget *>(u"banner"_s)) {
        if (banner->isVisibleTo(&banners))
            texts << banner->accessibleName();
    }
    return texts;
}

} // namespace

class TestFindingTheWay : public QObject
{
    Q_OBJECT

private slots:
    void theSetUpSaysWhatIsStillBlind()
    {
        const Office office;
        office.waitFor(u"cannot see what was paid before"_s);
        office.click(u"Set the policy"_s);
        office.fill("amount_limit", u"2500"_s);
        office.press(Qt::CTRL | Qt::Key_Return);
        office.waitFor(u"Payments above 2,500.00"_s);
        office.importHistory(projectPath(u"resources/sample/history.csv"_s));
        reviewThree(office);

        office.press(Qt::CTRL | Qt::Key_2);
        office.click(u"What is still blind?"_s);
        office.waitFor(u"no payee is screened"_s);
        office.waitFor(u" imported."_s);
        QVERIFY(!office.sees(u"cannot see what was paid before"_s));
        office.click(u"Sanctions lists"_s);
        office.waitFor(u"No list is loaded"_s);
    }

    void aRunLeadsFromDecidingToBooked()
    {
        Office office(inJune);
        QList<Transfer> transfers = usualTransfers();
        transfers.last().amount = u"20000.00"_s;
        office.outcomeOf(review::reviewBatch(office.elsewhere(), {pain001(transfers)}));
        office.reopen();
        office.press(Qt::CTRL | Qt::Key_2);
        office.waitFor(u"Next, decide 1 held payment."_s);
        office.click(u"Decide"_s);
        office.waitFor(u"1 case to decide"_s);
        office.decide(Qt::Key_A, u"Ordered"_s);
        office.press(Qt::CTRL | Qt::Key_2);
        office.waitFor(u"Next, release 3 approved payments"_s);
        QCOMPARE(office.find<QPushButton>("next")->text(), u"Release…");

        office.outcomeOf(review::releaseBatch(office.elsewhere(), {1, office.path(u"out.xml"_s)}));
        office.reopen();
        office.waitFor(u"Next, import the statement"_s);
        office.click(u"Import from the bank"_s);
        office.chooseFile(office.write(u"statement.xml"_s, camt({transfers}).source.bytes));
        office.click(u"Reconcile"_s);
        office.waitForNoDialog();
        office.press(Qt::CTRL | Qt::Key_2);
        office.waitFor(u"Nothing is left to do"_s);
        QVERIFY(!office.sees(u"0 of 3"_s));
    }

    void whoDecidedIsInSight()
    {
        const Office office;
        office.reviewWorkedExample();
        office.press(Qt::CTRL | Qt::Key_2);
        QTRY_COMPARE(office.cells("entries", u"Decided by"_s).size(), 4);
        const auto *table = office.find<QTableView>("entries");
        constexpr int decidedBy = 5;
        QCOMPARE(table->model()->headerData(decidedBy, Qt::Horizontal), u"Decided by"_s);
        QCOMPARE_LE(table->columnViewportPosition(decidedBy + 1), table->viewport()->width());
    }

    void thePaletteFindsEachKind()
    {
        Office office(inJune);
        office.outcomeOf(review::reviewBatch(office.elsewhere(), {pain001(usualTransfers())}));
        office.outcomeOf(review::releaseBatch(office.elsewhere(), {1, office.path(u"out.xml"_s)}));
        office.outcomeOf(review::importInvoices(
            office.elsewhere(), {folderWith(office.path(u"inbox"_s), {ubl({u"FP-7790"_s, u"100"_s})})}));
        office.reopen();

        find(office, u"LEDGER ask"_s, {u"Command"_s});
        office.press(Qt::Key_Return);
        office.waitFor(u"Asking needs a model"_s);

        find(office, u"fenwick"_s, {u"Vendor"_s, u"Payment"_s, u"Invoice"_s});
        office.press(Qt::Key_Down);
        office.press(Qt::Key_Return);
        office.waitFor(u"FP-7711"_s);
        office.press(Qt::Key_Escape);
        office.waitForNoDialog();

        find(office, u"fp-7790"_s, {u"Invoice"_s});
        office.press(Qt::Key_Return);
        office.waitFor(u"Save a copy"_s);
        office.press(Qt::Key_Escape);
        office.waitForNoDialog();

        find(office, u"elmdale"_s, {u"Vendor"_s, u"Payment"_s});
        office.press(Qt::Key_Return);
        QTRY_COMPARE(office.cells("vendors"), QStringList(u"Elmdale Freight"_s));

        find(office, u"scan the"_s, {u"Command"_s});
        office.fill("palette", u"<b>nobody"_s);
        office.waitFor(u"Nothing matches"_s);
        office.press(Qt::Key_Return);
        QCOMPARE(office.front()->windowTitle(), u"Find");
    }

    void bannersFoldButBadNewsStays()
    {
        ui::Banners banners;
        banners.post({.tone = ui::Tone::Bad, .text = u"Alarm"_s, .topic = u"a"_s});
        banners.post({.tone = ui::Tone::Warning, .text = u"Key"_s, .topic = u"b"_s});
        banners.post({.tone = ui::Tone::Good, .text = u"Done"_s, .topic = u"c"_s});
        QCOMPARE(bannersInSight(banners), (QStringList{u"Alarm"_s, u"Done"_s}));
        auto *more = banners.findChild<QPushButton *>(QString(), Qt::FindDirectChildrenOnly);
        more->click();
        QCOMPARE(bannersInSight(banners).size(), 3);
        more->click();
        banners.dismiss(u"c"_s);
        QCOMPARE(bannersInSight(banners), (QStringList{u"Alarm"_s, u"Key"_s}));
        QVERIFY(more->isHidden());
    }

    void savedReasonsFollowTheFinding()
    {
        Office office;
        office.importHistory(office.write(
            u"paid.csv"_s,
            "date,vendor,amount,reference,iban\n2025-03-03,Birch,80.00,B1,DE89370400440532013000\n"));
        office.review(office.write(u"run.csv"_s, "date,vendor,amount,reference,memo,iban\n"
                                                 "2025-04-17,Birch,95.00,B2,Paper,GB82WEST12345698765432\n"
                                                 "2025-04-17,Cedar,1300.30,C1,Urgent,\n"));
        office.selectRow("queue", u"Cedar"_s);
        office.press(Qt::Key_R);
        office.click(u"Saved reasons"_s);
        office.fill("rejected", u"Not in the budget"_s);
        office.press(Qt::CTRL | Qt::Key_Return);
        office.waitForNoDialog();
        QVERIFY(!office.sees(u"denies the change"_s));
        office.press(Qt::Key_Escape);

        office.selectRow("queue", u"Birch"_s);
        office.press(Qt::Key_R);
        office.waitFor(u"3   Not in the budget"_s);
        office.type(u"2\n"_s);
        QTRY_COMPARE(office.batch().payments.first().reason, u"The vendor denies the change of account");
    }

    void oneSettingIsTriedAlone()
    {
        const Office office;
        office.importHistory(projectPath(u"resources/sample/history.csv"_s));
        reviewThree(office);
        office.click(u"Settings"_s);
        office.openTab(u"Policy"_s);
        QVERIFY(!office.sees(u"What would it have done?"_s));
        office.fill("vague_memo_from", u"1250"_s);
        // This one would stop all three again. Its link comes second.
        office.fill("unusual_vendor_from", u"1"_s);
        office.click(u"What would it have done?"_s);
        office.waitFor(u"the policy in force stops 3. The changed one would stop 1."_s);
    }

    void theCompanyIsExploredInAWorkspaceOfItsOwn()
    {
        Office office;
        office.click(u"Explore a company"_s);
        office.waitFor(u"6 alarms open"_s);
        office.waitFor(u"19 held"_s);
        office.click(u"Back to my workspace"_s);
        office.waitFor(u"cannot see what was paid before"_s);
        QVERIFY(office.outcomeOf(review::listImports(office.elsewhere())).isEmpty());
    }
};

QTEST_MAIN(TestFindingTheWay)
#include "TestFindingTheWay.moc"
