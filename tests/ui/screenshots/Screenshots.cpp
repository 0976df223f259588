// Works through the invented payments in this folder, and saves the pictures for the docs in the given
// folder.

#include "core/review/Sample.h"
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

} // namespace

int main(int argc, char **argv)
{
    const QApplication application(argc, argv);
    captureInvestigation();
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
    office.click(u"Open the audit log"_s);
    office.waitFor(u"Validated"_s);
    capture(office, u"audit-log"_s);

    office.press(Qt::CTRL | Qt::Key_4);
    office.waitFor(u"Top vendors"_s);
    capture(office, u"overview"_s);
}
