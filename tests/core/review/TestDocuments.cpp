#include "core/base/Files.h"
#include "core/review/advice/InvoiceGaps.h"
#include "core/review/invoices/Documents.h"
#include "core/review/invoices/Invoices.h"
#include "core/review/watching/Arrivals.h"
#include "tests/support/company/Company.h"
#include "tests/support/company/InvoiceFiles.h"
#include "tests/support/llm/Await.h"
#include "tests/support/llm/ScriptedModel.h"

#include <QDir>

using namespace countersign;
using namespace countersign::test;

namespace {

const Bill keptBill{u"FP-7711"_s, u"833.00"_s};
const QString itsPayment = u"2026-06-01,Fenwick Paper,833,FP-7711,,Paper,DE12500105170648489890,EUR"_s;

} // namespace

class TestDocuments : public QObject
{
    Q_OBJECT

private slots:
    void eachIsKeptOnceAndComesOutUnchanged()
    {
        Company company;
        const QByteArray page = pdf(rowsOf(keptBill));
        const QString inbox = folderWith(company.path(u"inbox"_s), {page, page, page.left(300)});
        for (const int added : {1, 0}) {
            const review::InvoiceImport report = must(review::importInvoices(company.workspace(), {inbox}));
            QCOMPARE(std::tuple(report.added, report.alreadyLoaded, report.unreadable.size()),
                     std::tuple(added, 2 - added, 1));
        }
        QCOMPARE(must(review::listInvoices(company.workspace())).unreadable.size(), 1);
        company.review({itsPayment});
        must(writeFile(company.path(u".invoice-1.pdf"_s), "A letter"));
        must(review::attachFile(company.workspace(), 1, company.path(u".invoice-1.pdf"_s)));
        QCOMPARE(errorOf(review::attachFile(company.workspace(), 9, inbox + "/invoice-1.pdf"_L1).result()),
                 ErrorCode::NotFound);

        const QList<review::PaymentDocument> all =
            must(review::documentsOf(company.workspace(), {1})).first();
        QCOMPARE(all.size(), 2);
        const QString out = folderWith(company.path(u"out"_s), {"%PDF of someone else"});
        const QStringList paths =
            must(review::saveDocuments(company.workspace(), {all[0].document, all[1].document}, out));
        QCOMPARE(paths, (QStringList{out + "/invoice-1 (2).pdf"_L1, out + "/_invoice-1.pdf"_L1}));
        QCOMPARE(must(readFile(paths.first(), 1 << 20)), page);
        Document device = all[1].document;
        device.name = u"Nul.pdf"_s;
        QCOMPARE(must(review::saveDocuments(company.workspace(), {device}, out)),
                 QStringList{out + "/_Nul.pdf"_L1});
        QCOMPARE(must(review::previewDocument(company.workspace(), {all[0], {u"833.00"_s, keptBill.account}}))
                     .marks.size(),
                 2);
        QCOMPARE(company.fault(), u"");
    }

    void oneThatIsTooLargeIsNamed()
    {
        Company company;
        const QString inbox = folderWith(company.path(u"inbox"_s), {"%PDF", ubl(keptBill)});
        QVERIFY(QFile::resize(inbox + "/invoice-1.pdf"_L1, 33 << 20));
        const review::InvoiceImport report = must(review::importInvoices(company.workspace(), {inbox}));
        QCOMPARE(report.added, 1);
        QVERIFY2(report.unreadable.first().cause.contains(u"limit"),
                 qPrintable(report.unreadable.first().cause));
    }

    void aWatchedFolderTakesThem()
    {
        Company company;
        company.review({QString(itsPayment).replace(u"833"_s, u"933"_s)});
        const QString file = folderWith(company.path(u"inbox"_s), {ubl(keptBill)}) + "/invoice-1.xml"_L1;
        QCOMPARE(must(review::takeArrival(company.workspace(), file, false)).invoices.newlyHeld, 1);
        QCOMPARE(must(review::takeArrival(company.workspace(), file, false)).kind, review::Arrival::Known);
    }

    void aModelProposesOnlyWhatStandsThereAndFreesNothing()
    {
        Company company;
        const QStringList rows = rowsOf(keptBill)
                                     .replaceInStrings(u"Invoice number"_s, u"Ours"_s)
                                     .replaceInStrings(u"Total due"_s, u"Thus"_s)
                                 << u"Carriage|EUR 12.50"_s;
        const review::InvoiceImport report = must(
            review::importInvoices(company.workspace(), {folderWith(company.path(u"inbox"_s), {pdf(rows)})}));
        const ScriptedModel server(inTurn({says({{"seller", "Velmont"},
                                                 {"number", "FP-7711"},
                                                 {"issue_date", ""},
                                                 {"total", "933.00"},
                                                 {"due", "12.50"}})}));
        await(review::fillGaps(&company.workspace(), server.settings(), report.withGaps));
        QVERIFY(!server.heard().first().said.first().contains(keptBill.account));

        const review::InvoiceStanding listed =
            must(review::listInvoices(company.workspace())).invoices.first();
        QCOMPARE(listed.kept.proposed, (ProposedValues{{u"due"_s, u"12.50"_s}, {u"number"_s, u"FP-7711"_s}}));
        QVERIFY(!listed.owed);
        QCOMPARE(statusesOf(company.review({itsPayment})), u"approved");
        QCOMPARE(company.fault(), u"");
    }
};

QTEST_GUILESS_MAIN(TestDocuments)
#include "TestDocuments.moc"
