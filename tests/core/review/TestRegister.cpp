#include "core/review/proposals/Proposals.h"
#include "core/review/vendors/Amending.h"
#include "core/review/vendors/CallBacks.h"
#include "tests/support/company/Register.h"

using namespace countersign;
using namespace countersign::test;

namespace {

const Payee wendholt{u"Wendholt Timber"_s, u"7"_s};
const QString oldPhone = u"+49 30 2312 101"_s;
const QString newPhone = u"+49 30 2312 977"_s;

QString rowOfWendholt(const QString &account, const QString &phone = oldPhone)
{
    return u"7,Wendholt Timber,%1,%2"_s.arg(account, phone);
}

QString statesOf(Company &company, const QString &vendor = u"7"_s)
{
    QStringList states;
    for (const VendorAccount &one : vendorCalled(company, vendor).accounts)
        states << one.account.country() + u' ' + nameOf(one.state);
    states.sort();
    return states.join(", "_L1);
}

Result<Proposed> ring(Company &company, const QString &phone, const QString &source = {})
{
    return review::confirmAccount(company.workspace(), {wendholt,
                                                        BankAccount(otherAccount),
                                                        phone,
                                                        source,
                                                        u"Ida Renner"_s,
                                                        {.reason = u"She read it out"_s}})
        .result();
}

void acceptLastAs(Company &company, const QString &account)
{
    company.seat(account);
    must(review::acceptProposal(company.workspace(),
                                must(review::listProposals(company.workspace())).last().id, u"Seen"_s));
    company.seat(u"ana"_s);
}

} // namespace

class TestRegister : public QObject
{
    Q_OBJECT

private slots:
    void aLaterMasterOnlyReportsChanges()
    {
        Company company;
        QCOMPARE(loadMaster(company, {rowOfWendholt(homeAccount), "8,Okerlund,"_L1 + thirdAccount}).added, 2);
        QVERIFY(
            loadMaster(company, {rowOfWendholt(homeAccount.toLower(), u"030/2312101"_s)}).changes.isEmpty());
        QCOMPARE(stopsOfLinesTo(company, {"7,Wendholt Timber,"_L1 + homeAccount}), QString());

        const review::MasterReport report = loadMaster(company, {rowOfWendholt(otherAccount, newPhone)});
        QCOMPARE(report.changes.size(), 2);
        QCOMPARE(report.changes[0].from + report.changes[0].to, homeAccount + otherAccount);
        QCOMPARE(report.changes[1].field, u"phone"_s);
        QCOMPARE(report.newlyHeld, 1);
        QCOMPARE(statesOf(company), u"DE unconfirmed, GB unconfirmed"_s);
        QCOMPARE(statesOf(company, u"okerlund"_s), u"NL known"_s);

        const auto namesOnly = intake::Source::fromText(u"names.csv"_s, u"name,number\nFjordline,8\n"_s);
        QCOMPARE(must(review::importMaster(company.workspace(), namesOnly)).changes.size(), 1);
        QCOMPARE(vendorCalled(company, u"Okerlund"_s).names, QStringList({u"Fjordline"_s, u"Okerlund"_s}));
        QCOMPARE(statesOf(company, u"8"_s), u"NL known"_s);
        QCOMPARE(company.fault(), QString());
    }

    void aCallBackNeedsANumberFromBefore()
    {
        Company company;
        loadMaster(company, {rowOfWendholt(homeAccount)});
        company.setPolicy({u"call_back=required"_s});
        QCOMPARE(
            stopsOfLinesTo(company, {"7,Wendholt Timber,"_L1 + otherAccount, ",Aukrust,"_L1 + thirdAccount}),
            u"account_changed|account_changed"_s);
        QCOMPARE(errorOf(company.decide(1, Status::Approved)), ErrorCode::Refused);
        // The account has appeared, though its batch is taken back before the number changes.
        must(review::withdrawBatch(company.workspace(), 1, u"Wrong file"_s));
        loadMaster(company, {rowOfWendholt(homeAccount, newPhone)});
        stopsOfLinesTo(company, {"7,Wendholt Timber,"_L1 + otherAccount});
        QCOMPARE(errorOf(ring(company, newPhone)), ErrorCode::Refused);
        QCOMPARE(errorOf(ring(company, u"+44 30 2312 101"_s)), ErrorCode::Refused);

        QVERIFY(!must(ring(company, u"030 2312-101"_s)));
        QCOMPARE(statesOf(company), u"DE known, GB confirmed"_s);
        QCOMPARE(company.payment(3).status, Status::Held);
        VERIFY_OK(company.decide(3, Status::Approved));
        QVERIFY(!must(ring(company, newPhone, u"Their letterhead of 2019"_s)));
    }

    void onePersonMakesNothingTrusted()
    {
        Company company;
        company.setPolicy({u"four_eyes_above=5000"_s});
        QVERIFY(loadMaster(company, {rowOfWendholt(homeAccount), "8,Alborin,"_L1 + thirdAccount + ",,IR"_L1})
                    .proposed);
        QCOMPARE(must(review::listVendors(company.workspace())).count, 0);
        acceptLastAs(company, u"ben"_s);
        QVERIFY(loadMaster(company, {"8,Alborin,"_L1 + thirdAccount + ",,IE"_L1}).proposed);
        QVERIFY(!loadMaster(company, {rowOfWendholt(otherAccount)}).proposed);
        QVERIFY(must(review::mergeVendors(company.workspace(), {u"Alborin"_s}, wendholt, u"One firm"_s)));
        QVERIFY(company.setPolicy({u"held_countries=IR,KP"_s}).proposed);
        must(review::blockAccount(company.workspace(), BankAccount(thirdAccount), u"A mule"_s));
        QVERIFY(must(review::unblockAccount(company.workspace(), BankAccount(thirdAccount), u"Fine"_s)));
        QCOMPARE(statesOf(company, u"8"_s), u"NL blocked"_s);

        company.seat(u"ben"_s);
        stopsOfLinesTo(company, {"7,Wendholt Timber,"_L1 + otherAccount});
        company.seat(u"ana"_s);
        QCOMPARE(errorOf(company.decide(1, Status::Approved)), ErrorCode::Refused);
        QVERIFY(must(ring(company, newPhone, u"A letter"_s)));
        const Proposed callBack = must(ring(company, oldPhone));
        QCOMPARE(textsOf(callBack.value_or(Proposal()).effects).last(),
                 u"They rang +49 30 2312 101, and spoke to Ida Renner"_s);
        QCOMPARE(statesOf(company), u"DE unconfirmed, GB unconfirmed"_s);
        acceptLastAs(company, u"ben"_s);
        QCOMPARE(statesOf(company), u"DE unconfirmed, GB confirmed"_s);
        VERIFY_OK(company.decide(1, Status::Approved));
        QCOMPARE(company.fault(), QString());
    }

    void mergedVendorsShareTheirPast()
    {
        Company company;
        loadMaster(company, {rowOfWendholt(homeAccount)});
        company.load({u"2026-05-29,Havelholz,874.20,,,Roof battens,"_s + otherAccount});
        must(review::mergeVendors(company.workspace(), {u"Havelholz"_s}, wendholt, u"One firm"_s));
        QCOMPARE(vendorCalled(company, u"Havelholz"_s).payee, wendholt);
        QCOMPARE(statesOf(company), u"DE known, GB known"_s);
        QVERIFY(
            stopsOf(company.review({u"2026-06-01,Wendholt Timber,874.20,,,Roof battens"_s}).payments.first())
                .endsWith("duplicate"_L1));
        QCOMPARE(must(review::showVendorFile(company.workspace(), wendholt)).payments.size(), 2);
    }

    void theScanFindsEachKindOfFault()
    {
        Company company;
        loadMaster(company, {rowOfWendholt(homeAccount), "8,Lumquist,"_L1 + homeAccount,
                             u"9,Tessmer Signs,,,DE,136695976"_s, u"10,Lichtwerk,,,,DE 136 695 976"_s,
                             u"11,Aukrust,DE89370400440532013001"_s, u"12,Pellworm,,,,DE136695975"_s,
                             "13,Okerlund,"_L1 + otherAccount});
        QStringList found;
        for (const RegisterFinding &finding : must(review::scanVendors(company.workspace())))
            found << nameOf(finding.kind) + u' ' + finding.vendors.first().number;
        QCOMPARE(found.join(", "_L1),
                 u"shared_account 8, duplicate_vendor 10, invalid_account 11, invalid_vat_id 12"_s);
    }
};

QTEST_GUILESS_MAIN(TestRegister)
#include "TestRegister.moc"
