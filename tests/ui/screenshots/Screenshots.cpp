// Works through the sample company, and saves the pictures for the docs in the given folder.

#include "core/review/SampleCompany.h"
#include "core/review/policy/Policies.h"
#include "core/review/reconciliation/Alarms.h"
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

const QDate today{2026, 6, 24};

void closeAlarms(Office &office)
{
    for (const Alarm &alarm : office.outcomeOf(review::listAlarms(office.elsewhere())))
        office.outcomeOf(review::closeAlarm(office.elsewhere(), alarm.id, u"Settled with the bank"_s));
    office.reopen(u"officer"_s);
}

/// The words are scripted, since the picture must come out the same each time.
Move teamOnLowmoor(const Heard &heard)
{
    if (roleIn(heard) != u"report")
        return goodTeam(heard);
    return says({{"title", "A large order from a regular vendor"},
                 {"summary", "The account is the usual one, and the invoice asks for this amount."},
                 {"key_findings",
                  {"It is no duplicate: no earlier payment has this reference or amount.",
                   "It is well over twice payment 60, the largest to this vendor so far."}},
                 {"risk_factors", {"Over the limit"}},
                 {"recommendation", "Ask the buyer whether the steel has arrived, and then approve."},
                 {"reasoning", "Only its size is unusual."},
                 {"confidence", 0.8}});
}

void captureInvestigation()
{
    const ScriptedModel server(teamOnLowmoor);
    Office office({.model = server.settings(), .today = today});
    office.appearance().setScheme(ui::Appearance::Scheme::Light);
    office.outcomeOf(review::loadSampleCompany(office.elsewhere(), office.path(u"company"_s)));
    closeAlarms(office);
    office.press(Qt::CTRL | Qt::Key_1);
    office.selectRow("queue", u"Lowmoor Metals GmbH"_s);
    office.click(u"Investigate"_s);
    office.waitFor(u"Cited payments"_s);
    capture(office, u"investigation"_s);
}

/// Under a lower limit, the regular vendors' next payments form a group.
void captureNextRun(Office &office)
{
    office.outcomeOf(review::changePolicy(office.elsewhere(), {{u"amount_limit"_s, u"1500"_s}}));
    office.press(Qt::CTRL | Qt::Key_1);
    office.drop(office.write(u"next-run.csv"_s,
                             "Payment proposal\n"
                             "Pay date;Supplier;Amount;Currency;Invoice;Text\n"
                             "24.07.2026;Dunmere Facilities GmbH;3.450,00;EUR;DF-731;Rent\n"
                             "24.07.2026;Eskerline Energy GmbH;1.648,12;EUR;EE-9871;Electricity\n"
                             "24.07.2026;Brandvold Timber GmbH;2.107,35;EUR;BT-9716;Oak boards\n"
                             "24.07.2026;Glenhart Legal GmbH;2.462,80;EUR;GL-9633;Legal advice\n"
                             "24.07.2026;Farrowby Tools GmbH;287,15;EUR;FT-9580;Drill bits\n"
                             ";Total;9.955,42;EUR;;\n"));
    office.waitUntil(u"the reading"_s, [&] { return office.find<QPushButton>("confirm")->isEnabled(); });
    capture(office, u"import"_s);
    office.confirmReading();
    office.appearance().setScheme(ui::Appearance::Scheme::Dark);
    office.selectRow("queue", u"Usual for their vendors"_s);
    capture(office, u"group"_s);
}

/// Each picture is named after its screen.
void captureCompany()
{
    Office office({.today = today, .actorElsewhere = u"officer"_s});
    office.appearance().setScheme(ui::Appearance::Scheme::Light);
    office.reopen(u"officer"_s);
    capture(office, u"welcome"_s);
    office.outcomeOf(review::loadSampleCompany(office.elsewhere(), office.path(u"company"_s)));
    office.reopen(u"officer"_s);
    office.selectRow("alarms", u"Paid to another account"_s);
    capture(office, u"bank"_s);
    closeAlarms(office);

    office.press(Qt::CTRL | Qt::Key_1);
    office.selectRow("queue", u"Kestrane Software GmbH"_s);
    capture(office, u"account"_s);
    office.selectRow("queue", u"Alderney Paper GmbH"_s);
    capture(office, u"invoice"_s);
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
    captureNextRun(office);
}

} // namespace

int main(int argc, char **argv)
{
    const QApplication application(argc, argv);
    captureInvestigation();
    captureCompany();
}
