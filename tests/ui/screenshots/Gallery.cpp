// Gallery FOLDER THEME LANGUAGE saves a picture of every screen. It moves by keys and never by words, so it
// works in any language, and it finds the pages and tabs for itself.

#include "core/review/History.h"
#include "core/review/Reviewing.h"
#include "core/review/advice/Workflow.h"
#include "core/review/runs/Deciding.h"
#include "tests/support/llm/GoodModel.h"
#include "tests/support/llm/GoodTeam.h"
#include "tests/support/llm/ScriptedModel.h"
#include "tests/support/ui/Office.h"
#include "ui/theme/Appearance.h"
#include "ui/theme/Language.h"

#include <QAction>
#include <QApplication>
#include <QDir>
#include <QTabBar>

using namespace countersign;
using namespace countersign::test;

namespace {

QString inventedFile(const QString &name)
{
    return projectPath("tests/ui/screenshots/"_L1 + name);
}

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

class Tour
{
public:
    Tour(const QString &folder, const QString &theme, const QString &language) : m_folder(folder)
    {
        using enum ui::Appearance::Scheme;
        m_office.appearance().setScheme(theme == "dark"_L1 ? Dark : Light);
        ui::installLanguage(language);
        m_office.reopen(u"officer"_s);
    }

    void firstRun()
    {
        capture(u"welcome"_s);
        dialog(Qt::CTRL | Qt::Key_N, u"paste"_s);
        dialog(Qt::Key_F1, u"keys"_s);
        dialog(Qt::CTRL | Qt::Key_Comma, u"settings"_s);
        const QString connect =
            QCoreApplication::translate("countersign::ui::MainWindow", "Connect to a team server…");
        m_office.chooseFromMenu(u"Payments"_s, connect);
        m_office.find<QWidget>("host");
        capture(u"server"_s);
        m_office.press(Qt::Key_Escape);
        m_office.waitForNoDialog();
    }

    void review()
    {
        const intake::Source history = m_office.outcomeOf(review::loadFile(inventedFile(u"history.csv"_s)));
        m_office.outcomeOf(review::importHistory(m_office.elsewhere(), {review::Input{.source = history}}));
        m_office.drop(inventedFile(u"april-run.csv"_s));
        m_office.find<QWidget>("confirm");
        capture(u"import"_s);
        m_office.confirmReading();
        m_office.selectRow("queue", u"Halden Freight"_s);
        m_office.press(Qt::Key_R);
        m_office.type(u"HF-20471"_s);
        capture(u"decision"_s);
        m_office.press(Qt::CTRL | Qt::Key_Return);
        m_office.selectRow("queue", u"Solace Advisory"_s);
    }

    void pages()
    {
        for (int number = 1; number <= 10; ++number) {
            const QKeyCombination key = Qt::CTRL | Qt::Key(Qt::Key_0 + number % 10);
            const QList<QAction *> actions = m_office.front()->findChildren<QAction *>();
            if (std::ranges::none_of(
                    actions, [&](const QAction *one) { return one->shortcut() == QKeySequence(key); }))
                break;
            m_office.press(key);
            captureTabs(u"page-%1"_s.arg(number));
        }
    }

    void release()
    {
        m_office.press(Qt::CTRL | Qt::Key_3);
        m_office.selectRow("log", u"Halden Freight"_s);
        dialog(Qt::Key_W, u"explanation"_s);
        for (const PaymentRecord &line : m_office.batch().payments) {
            if (line.status == Status::Held && line.has(FindingKind::AccountChanged))
                m_office.outcomeOf(
                    review::decide(m_office.elsewhere(), {{line.id}, Status::Approved, u"Their letter"_s}));
        }
        m_office.press(Qt::CTRL | Qt::Key_2);
        m_office.click(QCoreApplication::translate("countersign::ui::RunsPage", "Release…"));
        m_office.waitUntil(u"the dialog"_s, [] { return QApplication::activeModalWidget() != nullptr; });
        capture(u"release"_s);
        m_office.press(Qt::Key_Escape);
        m_office.waitForNoDialog();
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
        m_office.press(Qt::CTRL | Qt::Key_1);
        m_office.selectRow("queue", u"Solace Advisory"_s);
        m_office.press(Qt::Key_F);
        capture(u"filters"_s);
        m_office.selectRow("queue", u"Solace Advisory"_s);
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
            u"date,vendor,amount,memo\n2025-04-18,Solace Advisory,412.60,Workshop notes\n"_s)};
        const Batch batch = m_office.outcomeOf(review::reviewBatch(m_office.elsewhere(), {later, true}));
        review::Workflow workflow(m_office.elsewhere(), server.settings());
        m_office.outcomeOf(workflow.assess(batch.summary.id));
        m_office.reopen(u"officer"_s);
        m_office.press(Qt::CTRL | Qt::Key_1);
        m_office.press(Qt::CTRL | Qt::Key_F);
        m_office.type(u"Workshop notes"_s);
        capture(u"objection"_s);
        m_office.press(Qt::CTRL | Qt::Key_8);
        capture(u"overview-with-agent"_s);
        dialog(Qt::CTRL | Qt::Key_Comma, u"settings-with-model"_s);
    }

private:
    void capture(const QString &name) const
    {
        // Evidence and banners arrive a moment after the screen that holds them.
        QTest::qWait(700);
        if (const QString path = m_folder.filePath(name + ".png"_L1); !m_office.front()->grab().save(path))
            qFatal("Cannot write %s", qPrintable(path));
    }

    void captureTabs(const QString &name) const
    {
        capture(name);
        int shown = 0;
        const QList<QTabBar *> found = m_office.front()->findChildren<QTabBar *>();
        for (const QPointer<QTabBar> &bar : QList<QPointer<QTabBar>>(found.begin(), found.end())) {
            for (int tab = 1; bar && bar->isVisible() && tab < bar->count(); ++tab) {
                if (!bar->isTabVisible(tab))
                    continue;
                bar->setCurrentIndex(tab);
                capture(u"%1-tab-%2"_s.arg(name).arg(++shown));
            }
        }
    }

    void dialog(QKeyCombination key, const QString &name) const
    {
        m_office.press(key);
        m_office.waitUntil(name, [] { return QApplication::activeModalWidget() != nullptr; });
        captureTabs(name);
        m_office.press(Qt::Key_Escape);
        m_office.waitForNoDialog();
    }

    QDir m_folder;
    Office m_office{{.testsModels = false}};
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
    Tour tour(arguments[1], arguments[2], arguments[3]);
    tour.firstRun();
    tour.review();
    tour.pages();
    tour.release();
    tour.agents();
}
