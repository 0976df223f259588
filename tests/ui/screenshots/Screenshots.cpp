// Works through the invented payments in this folder, and saves the pictures for the docs in the given
// folder.

#include "core/review/History.h"
#include "core/review/Sample.h"
#include "core/review/vendors/Masters.h"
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

} // namespace

int main(int argc, char **argv)
{
    const QApplication application(argc, argv);
    captureInvestigation();
    captureVendors();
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

    office.press(Qt::CTRL | Qt::Key_7);
    office.waitFor(u"Top vendors"_s);
    capture(office, u"overview"_s);
}
