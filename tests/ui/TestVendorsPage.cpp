#include "core/review/policy/Sanctions.h"
#include "tests/support/ui/Office.h"

using namespace countersign;
using namespace countersign::test;

namespace {

const QKeyCombination vendorsKeys = Qt::CTRL | Qt::Key_5;
const QByteArray firstMaster =
    "Supplier No.;Supplier;IBAN;Phone\n7;Wendholt Timber;DE89370400440532013000;+49 30 2312 101\n"
    "8;Okerlund Freight;NL91ABNA0417164300;\n9;Okerlund Freight BV;;\n";
const QByteArray changedRun =
    "date,vendor,amount,account\n2025-04-18,Wendholt Timber,418.60,GB82WEST12345698765432\n";

void importMaster(const Office &office, const QByteArray &master)
{
    office.press(vendorsKeys);
    office.drop(office.write(u"master.csv"_s, master));
    office.waitUntil(u"the preview"_s, [&] { return !office.cells("masterEntries").isEmpty(); });
    office.click(u"Import"_s);
}

} // namespace

class TestVendorsPage : public QObject
{
    Q_OBJECT

private slots:
    void importsSearchesAndBlocks()
    {
        Office office;
        office.press(vendorsKeys);
        office.waitFor(u"The register grows from your history"_s);
        importMaster(office, firstMaster);
        office.waitFor(u"Added 3, changes 0."_s);
        office.press(Qt::CTRL | Qt::Key_F);
        office.type(u"3704 0044"_s);
        QTRY_COMPARE(office.cells("vendors", u"Vendor"_s), QStringList{u"Wendholt Timber"_s});
        office.waitFor(u"+49 30 2312 101"_s);
        office.click(u"Block…"_s);
        office.giveReason(u"No goods came"_s);
        office.waitFor(u"Blocked by ana on 2025-04-18: No goods came"_s);

        importMaster(office, QByteArray(firstMaster).replace("2312 101", "2312 977"));
        office.waitFor(u"What has changed in the master"_s);
        QCOMPARE(office.cells("masterChanges", u"Is now"_s), {u"+49 30 2312 977"_s});
    }

    void asksForAColumnThatItCannotName()
    {
        Office office;
        office.press(vendorsKeys);
        office.drop(office.write(u"master.csv"_s, "aa,bb\n7,Wendholt Timber\n"));
        office.waitFor(u"It is not clear which column holds the name"_s);
        office.choose("name", u"bb"_s);
        office.waitFor(u"1 vendor"_s);
        office.click(u"Import"_s);
        office.waitFor(u"Added 1"_s);
    }

    void worksThroughTheScan()
    {
        Office office;
        importMaster(office, firstMaster);
        office.waitFor(u"Added 3"_s);
        office.click(u"Scan the register"_s);
        office.waitFor(u"They have the same name"_s);
        office.click(u"Merge…"_s);
        QTRY_COMPARE(office.cells("mergeInto", u"Number"_s), QStringList{u"8"_s});
        office.giveReason(u"Set up twice"_s);
        office.waitFor(u"The scan has nothing against the register."_s);
    }

    void showsBothAccountsAndGuidesTheCallBack()
    {
        Office office;
        importMaster(office, firstMaster);
        office.waitFor(u"Added 3"_s);
        office.press(Qt::CTRL | Qt::Key_1);
        office.review(office.write(u"run.csv"_s, changedRun));
        office.waitFor(u"Another account of the vendor"_s);
        QStringList accounts;
        for (const QLabel *account :
             office.find<QWidget>("accountEvidence")->findChildren<QLabel *>(u"account"_s))
            accounts << account->accessibleName();
        accounts.removeDuplicates();
        QCOMPARE(accounts, QStringList({u"GB82 WEST 1234 5698 7654 32"_s, u"DE89 3704 0044 0532 0130 00"_s}));

        office.click(u"Call back…"_s);
        office.fill("spokeTo", u"Ida Renner"_s);
        office.fill("readOut", u"DE89 3704 0044 0532 0130 00"_s);
        office.fill("reason", u"She read it out"_s);
        office.click(u"Record the call-back"_s);
        office.waitFor(u"That is not this account."_s);
        office.fill("readOut", u"gb82 west 1234 5698 7654 32"_s);
        office.click(u"Record the call-back"_s);
        office.waitFor(u"The account is confirmed by call-back."_s);
        office.click(u"Open the vendor"_s);
        office.waitFor(u"by a call-back to +49 30 2312 101, and spoke to Ida Renner"_s);
    }

    void clearsAFalseHit()
    {
        Office office;
        office.outcomeOf(
            review::importSanctions(office.elsewhere(), {{u"blocked.csv"_s, "name\nWendholt Timbre\n"}}));
        office.review(office.write(u"run.csv"_s, changedRun));
        office.click(u"Not the listed party…"_s);
        office.giveReason(u"Ours is in Kiel"_s);
        office.waitFor(u"The match is remembered as false."_s);
        QCOMPARE(office.batch().summary.held.count, 1);
    }
};

QTEST_MAIN(TestVendorsPage)
#include "TestVendorsPage.moc"
