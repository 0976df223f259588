// Works through the invented payments in this folder, and saves the pictures for the docs in the given
// folder.

#include "core/review/History.h"
#include "core/review/Reviewing.h"
#include "core/review/Sample.h"
#include "core/review/invoices/Importing.h"
#include "core/review/outputs/Releasing.h"
#include "core/review/vendors/Masters.h"
#include "tests/support/company/BankFiles.h"
#include "tests/support/company/InvoiceFiles.h"
#include "tests/support/llm/GoodTeam.h"
#include "tests/support/llm/ScriptedModel.h"
#include "tests/support/ui/Office.h"
#include "ui/theme/Appearance.h"

#include <QApplication>
#include <QDir>

using namespace countersign;
using namespace countersign::test;

namespace {

void capture(const Office &office, const QString &name)
{
    // Evidence and banners arrive a moment after the screen that holds them.
    QTest::qWait(500);
    const QString path = QDir(QCoreApplication::arguments().value(1)).filePath(name + ".png"_L1);
    if (!office.front()->grab().save(path))
        qFatal("Cannot write %s", qPrintable(path));
}

QString sample(const QString &name)
{
    return projectPath("tests/ui/screenshots/"_L1 + name);
}

/// The report's words are the scripted team's, since the picture must come out the same each time.
void captureInvestigation()
{
    const ScriptedModel server(goodTeam);
    Office office({.model = server.settings()});
    office.outcomeOf(review::reviewSample(office.elsewhere()));
    office.reopen(u"officer"_s);
    office.appearance().setScheme(ui::Appearance::Scheme::Light);
    office.click(u"Investigate"_s);
    office.waitFor(u"Cited payments"_s);
    capture(office, u"investigation"_s);
}

void captureVendors()
{
    const QByteArray master =
        "number,name,account,vat_id,country,phone\n"
        "V-101,Brandvold Timber GmbH,DE89370400440532013000,DE136695976,DE,+49 30 23125 101\n"
        "V-102,Okerlund Freight BV,NL91ABNA0417164300,,NL,\nV-103,Tessmer Signs GmbH,,,DE,\n";
    QByteArray history = "date,vendor,amount,currency,reference,account\n";
    for (int month = 1; month <= 9; ++month)
        history += u"2024-0%1-1%1,Brandvold Timber GmbH,%2.40,EUR,BT-%3,DE89370400440532013000\n"_s.arg(month)
                       .arg(900 + month * 977 % 1700)
                       .arg(3000 + month * 211)
                       .toUtf8();
    Office office;
    office.reopen(u"officer"_s);
    office.appearance().setScheme(ui::Appearance::Scheme::Light);
    office.outcomeOf(review::importHistory(office.elsewhere(), {{{u"paid.csv"_s, history}}}));
    office.outcomeOf(review::importMaster(office.elsewhere(), {u"master-march.csv"_s, master}));
    const QByteArray changed = QByteArray(master)
                                   .replace("DE89370400440532013000", "LT121000011101001000")
                                   .replace("125 101", "125 977");
    office.outcomeOf(review::importMaster(office.elsewhere(), {u"master-april.csv"_s, changed}));
    office.review(office.write(
        u"april-run.csv"_s,
        "date,vendor,amount,currency,reference,memo,account\n"
        "2025-04-18,Brandvold Timber GmbH,2418.60,EUR,BT-5192,Oak boards,LT121000011101001000\n"));
    office.waitFor(u"Another account of the vendor"_s);
    capture(office, u"account"_s);
    office.press(Qt::CTRL | Qt::Key_5);
    office.waitFor(u"Changes in the master"_s);
    capture(office, u"vendors"_s);
}

void captureBank()
{
    Office office({.today = {2026, 6, 2}});
    office.reopen(u"officer"_s);
    office.appearance().setScheme(ui::Appearance::Scheme::Light);
    QList<Transfer> transfers = usualTransfers();
    office.outcomeOf(review::reviewBatch(office.elsewhere(), {pain001(transfers)}));
    office.outcomeOf(review::releaseBatch(office.elsewhere(), {1, office.path(u"out.xml"_s)}));
    transfers[1].account = strangersAccount;
    transfers.append(
        {.name = u"Velmont Trading"_s, .amount = u"940.00"_s, .account = u"LT121000011101001000"_s});
    office.outcomeOf(review::importFromBank(office.elsewhere(), {camt({transfers})}));
    office.reopen(u"officer"_s);
    office.waitFor(u"What the bank did"_s);
    capture(office, u"bank"_s);
}

void captureInvoices()
{
    Office office({.today = {2026, 6, 1}});
    office.reopen(u"officer"_s);
    office.appearance().setScheme(ui::Appearance::Scheme::Light);
    const Bill paper{u"FP-7711"_s, u"748.51"_s};
    const QString tools = u"Oakhurst Tools GmbH"_s;
    const QString inbox = folderWith(office.path(u"inbox"_s),
                                     {ubl({u"OT-2093"_s, u"1245.15"_s, {}, tools}),
                                      ubl({u"OT-2140"_s, u"380.00"_s, {}, tools}), pdf(rowsOf(paper))});
    office.outcomeOf(review::importInvoices(office.elsewhere(), {inbox}));
    office.review(office.write(
        u"june-run.csv"_s, "date,vendor,amount,currency,reference,memo,account\n"
                           "2026-06-01,Fenwick Paper,784.51,EUR,FP-7711,Copy paper,DE12500105170648489890\n"
                           "2026-06-01,Oakhurst Tools,1245.15,EUR,OT-2093,Drill bits,\n"));
    office.find<QWidget>("page");
    capture(office, u"invoice"_s);
    office.press(Qt::CTRL | Qt::Key_6);
    office.find<QWidget>("page");
    capture(office, u"invoices"_s);
}

} // namespace

int main(int argc, char **argv)
{
    const QApplication application(argc, argv);
    captureInvestigation();
    captureVendors();
    captureBank();
    captureInvoices();
    Office office;
    office.reopen(u"officer"_s);
    office.appearance().setScheme(ui::Appearance::Scheme::Light);
    office.importHistory(sample(u"history.csv"_s));
    office.drop(sample(u"april-run.csv"_s));
    office.waitFor(u" USD"_s);
    capture(office, u"import"_s);
    office.confirmReading();

    office.selectRow("queue", u"Halden Freight"_s);
    office.press(Qt::Key_R);
    office.type(u"Same invoice as on 3 April, with two digits swapped"_s);
    capture(office, u"review"_s);
    office.press(Qt::CTRL | Qt::Key_Return);
    office.waitUntil(u"the decision"_s, [&] { return !office.sees(u"Recording…"_s); });

    office.appearance().setScheme(ui::Appearance::Scheme::Dark);
    office.selectRow("queue", u"Usual for their vendors"_s);
    capture(office, u"group"_s);
    office.appearance().setScheme(ui::Appearance::Scheme::Light);
    office.decide(Qt::Key_A, u"Within their contracts"_s);
    for (const QString &vendor : {u"Solace Advisory"_s, u"Tidewater Packaging Inc"_s}) {
        office.selectRow("queue", vendor);
        office.decide(Qt::Key_R, u"No matching order"_s);
    }
    office.press(Qt::CTRL | Qt::Key_A);
    office.decide(Qt::Key_A, u"Order and delivery confirmed"_s);
    office.click(u"Open the run"_s);
    office.waitFor(u"Validated"_s);
    capture(office, u"runs"_s);
    office.press(Qt::CTRL | Qt::Key_3);
    office.waitFor(u"Stopped: "_s);
    capture(office, u"log"_s);

    office.press(Qt::CTRL | Qt::Key_8);
    office.waitFor(u"Top vendors"_s);
    capture(office, u"overview"_s);
    office.press(Qt::CTRL | Qt::Key_0);
    office.find<QWidget>("events");
    capture(office, u"record"_s);
}
