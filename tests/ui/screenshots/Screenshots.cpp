// Works through the sample company and the invented payments in this folder, and saves the pictures for the
// docs in the given folder.

#include "core/review/Sample.h"
#include "core/review/SampleCompany.h"
#include "core/review/invoices/Importing.h"
#include "core/review/reconciliation/Alarms.h"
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

void captureInvoice()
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
}

/// Each picture is named after its screen.
void captureCompany()
{
    Office office({.today = {2026, 6, 24}, .actorElsewhere = u"officer"_s});
    office.appearance().setScheme(ui::Appearance::Scheme::Light);
    office.reopen(u"officer"_s);
    capture(office, u"welcome"_s);
    office.outcomeOf(review::loadSampleCompany(office.elsewhere(), office.path(u"company"_s)));
    office.reopen(u"officer"_s);
    office.selectRow("alarms", u"Paid to another account"_s);
    capture(office, u"bank"_s);
    for (const Alarm &alarm : office.outcomeOf(review::listAlarms(office.elsewhere())))
        office.outcomeOf(review::closeAlarm(office.elsewhere(), alarm.id, u"Settled with the bank"_s));
    office.reopen(u"officer"_s);

    office.press(Qt::CTRL | Qt::Key_1);
    office.selectRow("queue", u"Kestrane Software GmbH"_s);
    capture(office, u"account"_s);
    office.selectRow("queue", u"Corvell Freight GmbH"_s);
    office.type(u"r1"_s);
    capture(office, u"review"_s);
    office.press(Qt::Key_Return);
    office.waitFor(u"Undo rejection"_s);
    for (const auto &[name, key] : {std::pair(u"runs"_s, Qt::Key_2),
                                    {u"log"_s, Qt::Key_3},
                                    {u"vendors"_s, Qt::Key_5},
                                    {u"invoices"_s, Qt::Key_6},
                                    {u"overview"_s, Qt::Key_8},
                                    {u"record"_s, Qt::Key_0}}) {
        office.press(Qt::CTRL | key);
        office.waitUntilAtRest();
        if (key == Qt::Key_5)
            office.selectRow("vendors", u"Corvell Freight GmbH"_s);
        capture(office, name);
    }
}

} // namespace

int main(int argc, char **argv)
{
    const QApplication application(argc, argv);
    captureInvestigation();
    captureInvoice();
    captureCompany();
    Office office;
    office.reopen(u"officer"_s);
    office.appearance().setScheme(ui::Appearance::Scheme::Light);
    office.importHistory(sample(u"history.csv"_s));
    office.drop(sample(u"april-run.csv"_s));
    office.waitFor(u" USD"_s);
    capture(office, u"import"_s);
    office.confirmReading();

    office.appearance().setScheme(ui::Appearance::Scheme::Dark);
    office.selectRow("queue", u"Usual for their vendors"_s);
    capture(office, u"group"_s);
}
