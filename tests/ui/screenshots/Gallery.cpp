// Gallery FOLDER THEME LANGUAGE saves a picture of every screen, without a model and with one.

#include "core/review/Reviewing.h"
#include "core/review/advice/Workflow.h"
#include "tests/support/llm/GoodModel.h"
#include "tests/support/llm/GoodTeam.h"
#include "tests/support/llm/ScriptedModel.h"
#include "tests/support/ui/Tour.h"
#include "ui/theme/Appearance.h"
#include "ui/theme/Language.h"

#include <QApplication>
#include <QDir>

using namespace countersign;
using namespace countersign::test;

namespace {

/// Objects to the first line whose vendor has a past.
Move objectOnce(const Heard &heard)
{
    Json answer = assessments(heard);
    const Json input = inputOf(heard);
    for (Json &entry : answer["assessments"]) {
        const auto hasIt = [&](const Json &vendor) {
            return vendor["under_review"][0] == entry["payment_id"] && !vendor["other_payments"].empty();
        };
        if (const auto vendor = std::find_if(input["vendors"].begin(), input["vendors"].end(), hasIt);
            vendor != input["vendors"].end()) {
            entry.update(
                {{"verdict", "hold"},
                 {"kind", "billed_before"},
                 {"severity", "high"},
                 {"explanation", "The same work was paid for before, in other words."},
                 {"rests_on", {(*vendor)["other_payments"][0]["id"]}},
                 {"recommendation",
                  {{"verdict", "ask"}, {"reason", "The buyer will know whether there were two jobs."}}}});
            break;
        }
    }
    return says(answer);
}

Move teamOrQuery(const Heard &heard)
{
    if (heard.tools.contains(u"search_notes") && inputOf(heard).contains("payments"))
        return objectOnce(heard);
    if (!heard.instructions.contains(u"ledger_payments"))
        return goodTeam(heard);
    return {.text =
                u"```sql\nSELECT vendor, sum(amount_minor) AS total_minor, currency\nFROM ledger_payments\n"
                "GROUP BY vendor, currency ORDER BY total_minor DESC LIMIT 10\n```"_s};
}

class Gallery
{
public:
    Gallery(const QString &folder, const QString &theme, const QString &language) : m_folder(folder)
    {
        using enum ui::Appearance::Scheme;
        m_office.appearance().setScheme(theme == "dark"_L1 ? Dark : Light);
        ui::installLanguage(language);
        m_office.reopen(u"officer"_s);
    }

    void dayWithoutAModel()
    {
        tour(m_office, [this](QWidget *) { capture(u"%1"_s.arg(++m_pictures, 2, 10, QChar(u'0'))); });
        const QString connect =
            QCoreApplication::translate("countersign::ui::MainWindow", "Connect to a team server…");
        m_office.chooseFromMenu(u"Payments"_s, connect);
        m_office.find<QWidget>("host");
        capture(u"server"_s);
        m_office.press(Qt::Key_Escape);
        m_office.waitForNoDialog();
    }

    void report()
    {
        m_office.press(Qt::CTRL | Qt::Key_2);
        m_office.press(Qt::CTRL | Qt::Key_P);
        const QString report = m_office.path(u"report.pdf"_s);
        m_office.chooseFile(report);
        m_office.waitFor(report);
        QFile::remove(m_folder.filePath(u"report.pdf"_s));
        QFile::copy(report, m_folder.filePath(u"report.pdf"_s));
    }

    void agents()
    {
        const ScriptedModel server(teamOrQuery);
        if (!settings::saveModelSettings(server.settings()))
            qFatal("Cannot save the model's settings.");
        m_office.reopen(u"officer"_s);
        m_office.waitUntilAtRest();
        m_office.press(Qt::CTRL | Qt::Key_1);
        m_office.selectRow("queue", u"Tessmer Consult"_s);
        m_office.press(Qt::Key_I);
        QTest::qWait(2000);
        m_office.press(Qt::Key_Space);
        capture(u"investigation"_s);
        m_office.press(Qt::CTRL | Qt::Key_9);
        m_office.type(u"Top 10"_s);
        m_office.press(Qt::Key_Return);
        m_office.find<QWidget>("chart");
        capture(u"answer"_s);
        const review::Input later{intake::Source::fromText(
            u"later.csv"_s,
            u"date,vendor,amount,memo\n2026-06-01,Glenhart Legal GmbH,412.60,Workshop notes\n"_s)};
        const Batch batch = m_office.outcomeOf(review::reviewBatch(m_office.elsewhere(), {later, true}));
        review::Workflow workflow(m_office.elsewhere(), server.settings());
        m_office.outcomeOf(workflow.assess(batch.summary.id));
        m_office.reopen(u"officer"_s);
        m_office.waitUntilAtRest();
        m_office.press(Qt::CTRL | Qt::Key_1);
        m_office.press(Qt::CTRL | Qt::Key_F);
        m_office.type(u"Workshop notes"_s);
        capture(u"objection"_s);
        m_office.press(Qt::CTRL | Qt::Key_8);
        capture(u"overview-with-agent"_s);
        lookAtDialog(
            m_office, [this] { m_office.press(Qt::CTRL | Qt::Key_Comma); },
            [this](QWidget *) { capture(u"settings-with-model-%1"_s.arg(++m_pictures)); });
    }

private:
    void capture(const QString &name) const
    {
        // Evidence and banners arrive a moment after the screen that holds them.
        QTest::qWait(700);
        if (const QString path = m_folder.filePath(name + ".png"_L1); !m_office.front()->grab().save(path))
            qFatal("Cannot write %s", qPrintable(path));
    }

    QDir m_folder;
    Office m_office{onTheDayOfTheTour};
    int m_pictures = 0;
};

} // namespace

int main(int argc, char **argv)
{
    const QApplication application(argc, argv);
    const QStringList arguments = QCoreApplication::arguments();
    const QList<ui::Language> languages = ui::languages();
    if (std::ranges::find(languages, arguments.value(3), &ui::Language::code) == languages.end()) {
        qWarning("Usage: Gallery FOLDER light|dark en|de|fr|es");
        return 2;
    }
    Gallery gallery(arguments[1], arguments[2], arguments[3]);
    gallery.dayWithoutAModel();
    gallery.report();
    gallery.agents();
}
