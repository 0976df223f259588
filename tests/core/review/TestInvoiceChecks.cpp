#include "core/review/invoices/Importing.h"
#include "core/review/invoices/Invoices.h"
#include "core/review/outputs/Releasing.h"
#include "tests/support/company/BankFiles.h"
#include "tests/support/company/Company.h"
#include "tests/support/company/InvoiceFiles.h"

#include <QRandomGenerator>

using namespace countersign;
using namespace countersign::test;

namespace {

const Bill paperBill{u"FP-7711"_s, u"833.00"_s};

review::InvoiceImport bringInvoices(Company &company, const QList<QByteArray> &files)
{
    static int folders = 0;
    return must(review::importInvoices(company.workspace(),
                                       {folderWith(company.path(QString::number(++folders)), files)}));
}

QString paying(const QString &amount, const QString &reference, const QString &memo = u"Paper"_s,
               const QString &account = paperBill.account, const QString &vendor = u"Fenwick Paper"_s)
{
    return uR"(2026-06-01,%1,%2,"%3",,"%4",%5,EUR)"_s.arg(vendor, amount, reference, memo, account);
}

/// What the invoices have against the last line, or "-".
QString objectionsTo(const Batch &batch)
{
    QStringList messages;
    for (const Finding &finding : batch.payments.last().findings) {
        if (finding.kind == FindingKind::InvoiceMismatch && finding.outcome == Outcome::Held)
            messages << finding.message.text();
    }
    return messages.isEmpty() ? u"-"_s : messages.join(u"; ");
}

Bill changed(Bill bill, QString Bill::*field, const QString &value)
{
    bill.*field = value;
    return bill;
}

void addRowOfBills(const char *name, const QList<Bill> &bills, const QStringList &run, const char *said)
{
    QList<QByteArray> files;
    std::ranges::transform(bills, std::back_inserter(files), ubl);
    QTest::newRow(name) << files << run << QString::fromUtf8(said);
}

void addRowsOfPages()
{
    const QString number = paperBill.number;
    QTest::newRow("a plain page") << QList{pdf(rowsOf(paperBill))} << QStringList{paying(u"933"_s, number)}
                                  << u"asks for €833.00"_s;
    const QByteArray unlabelled = pdf(rowsOf(paperBill)
                                          .replaceInStrings(u"Invoice number"_s, u"Ours"_s)
                                          .replaceInStrings(u"Total due"_s, u"Thus"_s));
    QTest::newRow("confirmed on the page")
        << QList{unlabelled} << QStringList{paying(u"833"_s, number)} << u"-"_s;
    QTest::newRow("not on the page") << QList{unlabelled} << QStringList{paying(u"933"_s, number)}
                                     << u"does not show €933.00"_s;
    QTest::newRow("a deduction that is not understood")
        << QList{pdf(rowsOf(paperBill).replaceInStrings(u"Total due"_s, u"Total"_s) << u"Deposit|300.00"_s)}
        << QStringList{paying(u"833"_s, number)} << u"seems to deduct"_s;
    QTest::newRow("paid at the desk") << QList{pdf(rowsOf(paperBill) << u"Paid in full"_s)}
                                      << QStringList{paying(u"833"_s, number)} << u"paid already"_s;
}

void addRowsOfReferences()
{
    const auto add = addRowOfBills;
    const QString number = paperBill.number;
    const Bill credit = changed({u"CN-3120"_s, u"33.00"_s}, &Bill::type, u"381"_s);
    add("padded", {paperBill}, {paying(u"900"_s, u"FP-07711"_s)}, "asks for €833.00");
    add("its sum under a suffix", {paperBill}, {paying(u"500"_s, number), paying(u"833"_s, u"FP-7711-A"_s)},
        "only €333.00");
    add("the rest and more under a suffix", {paperBill},
        {paying(u"500"_s, number), paying(u"450"_s, u"FP-7711/2"_s)}, "only €333.00");
    add("more under a letter", {paperBill}, {paying(u"900"_s, u"FP-7711A"_s)}, "asks for €833.00");
    add("the rest under a suffix", {paperBill}, {paying(u"500"_s, number), paying(u"333"_s, u"FP-7711-2"_s)},
        "-");
    add("a longer number", {paperBill}, {paying(u"900"_s, u"FP-77112"_s)}, "-");
    add("its sum after a part", {paperBill}, {paying(u"500"_s, number), paying(u"833"_s, {})},
        "only €333.00");
    add("settled, and named with one that is not loaded", {paperBill},
        {paying(u"833"_s, number), paying(u"933"_s, u"FP-7711, FP-7790"_s)}, "is settled already");
    add("begun, and named with one that is not loaded", {paperBill},
        {paying(u"500"_s, number), paying(u"933"_s, u"FP-7711, FP-7790"_s)}, "only €333.00");
    add("named in passing", {paperBill},
        {paying(u"833"_s, number), paying(u"41"_s, u"FP-7750"_s, u"Freight for FP-7711"_s)}, "-");
    const auto creditOf = [&](const QString &sum) {
        return changed(
            changed(credit, &Bill::due, sum), &Bill::more,
            u"<BillingReference><InvoiceDocumentReference><ID>FP-7711</ID></InvoiceDocumentReference></BillingReference>"_s);
    };
    add("cancelled", {paperBill, creditOf(u"833"_s)}, {paying(u"833"_s, number)}, "gives back €833.00");
    add("mostly cancelled", {paperBill, creditOf(u"800"_s)}, {paying(u"833"_s, number)},
        "gives back €800.00");
    add("the rest after a large credit", {paperBill, creditOf(u"800"_s)}, {paying(u"33"_s, number)}, "-");
    add("a small credit for later", {paperBill, creditOf(u"40"_s)}, {paying(u"833"_s, number)}, "-");
    add("paid, by its note", {changed(paperBill, &Bill::more, u"<Note>Already paid by card.</Note>"_s)},
        {paying(u"833"_s, number)}, "says that it is paid");
    add("last month's under one reference", {changed(paperBill, &Bill::reference, u"K-50021"_s)},
        {paying(u"833"_s, u"K-50021"_s).replace(u"06-01"_s, u"05-01"_s), paying(u"833"_s, u"K-50021"_s)},
        "-");
}

} // namespace

class TestInvoiceChecks : public QObject
{
    Q_OBJECT

private slots:
    void saysWhatDiffers_data()
    {
        QTest::addColumn<QList<QByteArray>>("files");
        QTest::addColumn<QStringList>("run");
        QTest::addColumn<QString>("said");
        addRowsOfPages();
        addRowsOfReferences();
        const auto add = addRowOfBills;
        const QString number = paperBill.number;
        const Bill credit = changed({u"CN-3120"_s, u"33.00"_s}, &Bill::type, u"381"_s);
        const Bill factored =
            changed(changed(paperBill, &Bill::more,
                            u"<PayeeParty><PartyName><Name>Rhine Factors</Name></PartyName></PayeeParty>"_s),
                    &Bill::account, strangersAccount);
        const Bill second{u"FP-7790"_s, u"100.00"_s};
        add("exact", {paperBill}, {paying(u"833"_s, number)}, "-");
        add("a cent more", {paperBill}, {paying(u"833.01"_s, number)},
            "asks for €833.00, and this payment is €833.01");
        add("named in the memo", {paperBill}, {paying(u"900"_s, u"V-100200"_s, u"Rechnung FP 7711"_s)},
            "asks for €833.00");
        add("named by its digits", {paperBill}, {paying(u"900"_s, u"7711"_s)}, "asks for €833.00");
        add("named by its reference", {changed(paperBill, &Bill::reference, u"RF18539007547034"_s)},
            {paying(u"900"_s, {}, u"RF18 5390 0754 7034"_s)}, "asks for €833.00");
        add("found by its sum", {paperBill}, {paying(u"833"_s, {}, u"Paper"_s, strangersAccount)},
            "asks to be paid to DE12");
        add("parts", {paperBill}, {paying(u"500"_s, number), paying(u"333"_s, number)}, "-");
        add("parts too large", {paperBill}, {paying(u"500"_s, number), paying(u"334"_s, number)},
            "only €333.00 is left");
        add("settled", {paperBill}, {paying(u"833"_s, number), paying(u"20"_s, number)},
            "is settled already");
        add("another currency", {paperBill}, {paying(u"833"_s, number).replace(u"EUR"_s, u"GBP"_s)},
            "is in EUR");
        add("another payee", {paperBill},
            {paying(u"833"_s, number, u"Paper"_s, strangersAccount, u"Velmont"_s)},
            "is from Fenwick Paper GmbH");
        add("another seller's number", {paperBill},
            {paying(u"900"_s, number, u"Paper"_s, strangersAccount, u"Velmont"_s)}, "-");
        add("collected", {changed(paperBill, &Bill::means, u"48"_s)}, {paying(u"833"_s, number)},
            "would pay it twice");
        add("the factor", {factored},
            {paying(u"833"_s, number, u"Paper"_s, strangersAccount, u"Rhine Factors"_s)}, "-");
        add("the factor's account", {factored}, {paying(u"833"_s, number, u"Paper"_s, strangersAccount)},
            "-");
        add("not the factor", {factored}, {paying(u"833"_s, number)}, "is to be paid to Rhine Factors");
        add("two less a credit", {paperBill, second, credit},
            {paying(u"900"_s, {}, u"FP-7711 and FP-7790 less CN-3120"_s)}, "-");
        add("a credit not deducted", {paperBill, credit}, {paying(u"833"_s, number, u"less CN-3120"_s)},
            "not deducted: €800.00 is payable");
        add("a credit in its own line", {paperBill, credit},
            {paying(u"-33"_s, credit.number), paying(u"833"_s, number, u"see CN-3120"_s)}, "-");
        add("a silent credit", {paperBill, credit}, {paying(u"800"_s, number), paying(u"33"_s, number)},
            "is settled already");
        add("a credit paid out", {credit}, {paying(u"33"_s, credit.number)}, "is a credit note");
        add("one of two is loaded", {paperBill}, {paying(u"933"_s, u"FP-7711, FP-7790"_s)}, "-");
        add("a forged copy", {paperBill, changed(paperBill, &Bill::account, strangersAccount)},
            {paying(u"833"_s, number, u"Paper"_s, strangersAccount)}, "asks to be paid to DE12");
        add("a dearer copy", {paperBill, changed(paperBill, &Bill::due, u"933"_s)},
            {paying(u"933"_s, number)}, "asks for €833.00");
        add("a correction",
            {paperBill, changed(changed(paperBill, &Bill::due, u"933"_s), &Bill::type, u"384"_s)},
            {paying(u"933"_s, number)}, "-");
        add("one reference on all",
            {changed(paperBill, &Bill::reference, u"K-50021"_s),
             changed(second, &Bill::reference, u"K-50021"_s)},
            {paying(u"100"_s, u"K-50021"_s), paying(u"833"_s, u"K-50021"_s)}, "-");
    }
    void saysWhatDiffers()
    {
        QFETCH(QList<QByteArray>, files);
        QFETCH(QStringList, run);
        QFETCH(QString, said);
        // An invoice that comes late finds the same as one that was there.
        for (const bool comesFirst : {true, false}) {
            Company company;
            if (!comesFirst)
                company.review(run);
            QCOMPARE(bringInvoices(company, files).added, files.size());
            const QString objections = objectionsTo(comesFirst ? company.review(run) : company.show(1));
            QVERIFY2(said == u"-" ? objections == said : objections.contains(said), qPrintable(objections));
        }
    }

    void aLineWithoutAnAccountIsHeldForThatOfItsInvoice()
    {
        for (const bool isForged : {false, true}) {
            Company company;
            company.load(
                {"2026-03-02,Fenwick Paper GmbH,71.10,FP-1204,,Paper,"_L1 + paperBill.account + ",EUR"_L1});
            bringInvoices(company,
                          {ubl(isForged ? changed(paperBill, &Bill::account, strangersAccount) : paperBill)});
            const Batch batch = company.review({u"2026-06-01,Fenwick Paper GmbH,833,FP-7711,,Paper,,EUR"_s});
            QCOMPARE(stopsOf(batch.payments.first()), isForged ? u"invoice_mismatch"_s : QString());
        }
    }

    void historyCountsButForTheDepositThatIsDeducted()
    {
        Company company;
        company.load({paying(u"250"_s, paperBill.number).replace(u"06-01"_s, u"05-04"_s),
                      paying(u"83"_s, paperBill.number).replace(u"06-01"_s, u"05-28"_s),
                      paying(u"500"_s, paperBill.number).replace(u"2026-"_s, u"2025-"_s)});
        bringInvoices(company,
                      {ubl(changed(changed(paperBill, &Bill::due, u"583"_s), &Bill::total, u"833"_s))});
        QCOMPARE(must(review::listInvoices(company.workspace())).owed.toProse(), u"€500.00");
        QVERIFY(objectionsTo(company.review({paying(u"583"_s, paperBill.number)})).contains(u"only €500.00"));
        QCOMPARE(must(review::listInvoices(company.workspace())).invoices.first().state,
                 review::InvoiceStanding::Held);
    }

    void aStatedShareCountsBesideAnInvoiceThatIsNotLoaded()
    {
        const QString invoices =
            u"FP-7711</Nb></RfrdDocInf><RfrdDocAmt><RmtdAmt Ccy='EUR'>%1</RmtdAmt></RfrdDocAmt></Strd>"
            "<Strd><RfrdDocInf><Nb>FP-7790"_s;
        for (const bool isTooMuch : {false, true}) {
            Company company;
            bringInvoices(company, {ubl(paperBill)});
            const Transfer transfer{u"T-1"_s, u"Fenwick Paper"_s, u"1000.00"_s, paperBill.account,
                                    invoices.arg(isTooMuch ? 900 : 833)};
            const Batch batch = must(review::reviewBatch(company.workspace(), {pain001({transfer})}));
            QCOMPARE(objectionsTo(batch).contains(u"asks for €833.00"), isTooMuch);
        }
    }

    void aCashDiscountSettlesTheInvoice()
    {
        Company company;
        bringInvoices(
            company,
            {ubl(changed(paperBill, &Bill::more,
                         u"<PaymentTerms><Note>#SKONTO#TAGE=10#PROZENT=2.00#</Note></PaymentTerms>"_s))});
        QCOMPARE(statusesOf(company.review({paying(u"816.34"_s, paperBill.number)})), u"approved");
        QCOMPARE(must(review::listInvoices(company.workspace())).invoices.first().state,
                 review::InvoiceStanding::Settled);
    }

    void aLineWaitsForItsInvoiceAndNoLonger()
    {
        Company company;
        company.setPolicy({u"currency=EUR"_s, u"invoice_required_from=500"_s});
        QCOMPARE(statusesOf(company.review({paying(u"833"_s, paperBill.number), paying(u"500"_s, u"FP-9"_s),
                                            paying(u"499.99"_s, u"FP-10"_s)})),
                 u"held held approved");
        bringInvoices(company, {ubl(paperBill)});
        QCOMPARE(statusesOf(company.show(1)), u"approved held approved");
        QCOMPARE(company.fault(), u"");
    }

    void anApprovalStandsUntilSomethingElseDiffers()
    {
        Company company;
        bringInvoices(company, {ubl(changed(paperBill, &Bill::means, u"59"_s))});
        company.review({paying(u"800"_s, paperBill.number)});
        must(company.decide(1, Status::Approved));
        QCOMPARE(bringInvoices(company, {ubl({u"FP-1"_s, u"5"_s})}).newlyHeld, 0);
        QCOMPARE(bringInvoices(company, {ubl(changed(paperBill, &Bill::due, u"700"_s))}).newlyHeld, 1);
        must(company.decide(1, Status::Approved));
        QCOMPARE(
            must(review::releaseBatch(company.workspace(), {1, company.path(u"out.csv"_s)})).released.count,
            1);
    }

    void noMoreThanAnInvoiceAsksPassesUnseen()
    {
        QRandomGenerator dice(22);
        Company company;
        bringInvoices(company, {ubl(paperBill), ubl({u"FP-7790"_s, u"1000"_s})});
        const QStringList names{u"FP-7711"_s, u"fp 7790"_s, u"7711"_s, u"FP-7711, FP-7790"_s};
        qint64 passed = 0;
        for (int run = 0; run < 12; ++run) {
            for (const PaymentRecord &line :
                 company
                     .review({paying(QString::number(dice.bounded(50, 500)), names[dice.bounded(4)],
                                     u"Part %1"_s.arg(run))})
                     .payments) {
                passed += line.has(FindingKind::InvoiceMismatch) ? 0 : line.payment.amount.minorUnits;
                if (line.has(FindingKind::InvoiceMismatch))
                    must(company.decide(line.id, Status::Rejected));
            }
        }
        QVERIFY2(passed > 100'000 && passed <= 183'300, qPrintable(QString::number(passed)));
    }
};

QTEST_GUILESS_MAIN(TestInvoiceChecks)
#include "TestInvoiceChecks.moc"
