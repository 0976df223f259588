#include "core/review/people/SigningKeys.h"
#include "tests/support/ui/ThreeCases.h"

using namespace countersign;
using namespace countersign::test;

class TestRecordPage : public QObject
{
    Q_OBJECT

private slots:
    void aCaseIsAssignedAndSetAsideByKeys()
    {
        Office office;
        reviewThree(office);
        office.press(Qt::Key_P);
        office.giveReason(u"Rang, no answer"_s);
        office.waitFor(u"2 cases to decide · 1 waiting"_s);
        QCOMPARE(office.batch().payments[2].work.waiting->until, QDate(2025, 4, 20));

        office.press(Qt::Key_G);
        office.fill("colleague", u"ana"_s);
        office.press(Qt::CTRL | Qt::Key_Return);
        office.waitFor(u"Assigned to ana"_s);
        office.press(Qt::Key_M);
        QTRY_COMPARE(office.cells("queue"), QStringList(u"Birch"_s));
        office.press(Qt::Key_M);
        QTRY_COMPARE(office.cells("queue"), QStringList(u"Cedar"_s));
        office.waitFor(u"Waiting until 2025-04-20: Rang, no answer"_s);
        office.press(Qt::Key_P);
        QTRY_VERIFY(!office.batch().payments[2].work.waiting);
    }

    void eventsReadInWordsAndCanBeFiltered()
    {
        Office office;
        reviewThree(office);
        office.decide(Qt::Key_A, u"Order checked"_s);
        office.waitFor(u"2 cases to decide"_s);
        office.press(Qt::CTRL | Qt::Key_0);
        QTRY_COMPARE(office.cells("events", u"What"_s).value(0), u"Decision");
        QCOMPARE(office.cells("events", u"Details"_s).first(), u"Approved: Order checked");
        office.choose("kind", u"Verdict of the checks"_s);
        QTRY_COMPARE(office.cells("events").size(), 3);
        office.click(u"Verify"_s);
        office.waitFor(u"every table agrees"_s);
    }

    void anAdminManagesTheMembers()
    {
        Office office;
        reviewThree(office);
        office.press(Qt::CTRL | Qt::Key_0);
        office.openTab(u"Members"_s);
        office.waitFor(u"everyone may do everything"_s);
        office.click(u"Add a member"_s);
        office.fill("name", u"ben"_s);
        office.fill("limit", u"lots"_s);
        office.press(Qt::CTRL | Qt::Key_Return);
        office.waitFor(u"Write an amount like"_s);
        office.fill("limit", u"1,250"_s);
        office.press(Qt::CTRL | Qt::Key_Return);
        office.waitForNoDialog();
        QTRY_COMPARE(office.cells("members", u"Approves up to"_s),
                     (QStringList{u"Any amount"_s, u"1,250.00\u00a0USD"_s}));

        office.reopen(u"ben"_s);
        office.press(Qt::CTRL | Qt::Key_1);
        office.waitFor(u"3 cases to decide"_s);
        office.decide(Qt::Key_A, u"Fine"_s);
        office.waitFor(u"ben may approve up to 1,250.00 USD"_s);
    }

    void aColleaguesLostKeyIsRetired()
    {
        Office office;
        reviewThree(office);
        office.outcomeOf(review::enrolKey(office.elsewhere(), SigningKey::generate()));
        office.press(Qt::CTRL | Qt::Key_0);
        office.openTab(u"Signing keys"_s);
        office.selectRow("keys", u"In use"_s);
        office.click(u"Retire"_s);
        office.giveReason(u"Laptop stolen"_s);
        QTRY_COMPARE(office.cells("keys", u"Status"_s), QStringList(u"Lost"_s));
    }

    void makesThePack()
    {
        Office office;
        reviewThree(office);
        office.press(Qt::CTRL | Qt::Key_0);
        office.click(u"Audit pack"_s);
        office.choose("period", u"This month"_s);
        office.click(u"Choose where"_s);
        office.chooseFile(office.path({}));
        office.waitFor(u"Start with audit-pack.pdf"_s);
        QVERIFY(office.read(u"audit-pack-2025-04-01-2025-04-30/tables/payments.csv"_s).contains("Cedar"));
    }
};

QTEST_MAIN(TestRecordPage)
#include "TestRecordPage.moc"
