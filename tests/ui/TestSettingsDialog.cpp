#include "core/review/policy/Policies.h"
#include "core/settings/Keys.h"
#include "tests/support/llm/GoodModel.h"
#include "tests/support/llm/ScriptedModel.h"
#include "tests/support/ui/Office.h"

#include <QApplication>
#include <QCheckBox>
#include <QComboBox>
#include <QDirIterator>

using namespace countersign;
using namespace countersign::test;

namespace {

void openSettings(const Office &office, const QString &tab)
{
    office.press(Qt::CTRL | Qt::Key_Comma);
    office.openTab(tab);
}

void save(const Office &office)
{
    office.click(u"Save"_s);
    office.waitForNoDialog();
}

Policy policyOf(Office &office)
{
    return office.outcomeOf(review::showPolicy(office.elsewhere())).policy;
}

} // namespace

class TestSettingsDialog : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase();
    void setsUpAModel();
    void aKeyAndPlainHttpStayWithTheirServer();
    void eachServerKeepsItsSetup();
    void theTestNamesTheModelThatFails();
    void aMissingKeyIsAskedForBeforeTheRun();
    void ordersFallbacks();
    void refusesAWrongFigure();
    void triesAPolicyBeforeSavingIt();
    void setsLimitsForAVendorAndACurrency();
    void fourEyesNeedASecondPerson();
    void loadsASanctionsList();
    void switchesTheTheme();
};

void TestSettingsDialog::initTestCase()
{
    if (qgetenv("DBUS_SESSION_BUS_ADDRESS") != "disabled:")
        QSKIP("Run this through CTest, which keeps it away from your keychain.");
}

void TestSettingsDialog::setsUpAModel()
{
    const ScriptedModel server(goodModel, llm::Provider::Anthropic);
    Office office;
    openSettings(office, u"Model"_s);
    office.choose("provider", u"Anthropic"_s);
    office.fill("baseUrl", server.baseUrl());
    office.fill("key", ScriptedModel::key);
    office.click(u"List models"_s);
    office.choose("financeModel", u"large"_s);
    office.choose("summaryModel", u"small"_s);
    office.fill("temperature", u"0.25"_s);
    office.fill("timeout", u"45"_s);
    office.click(u"Test connection"_s);
    QTRY_COMPARE(office.find<QWidget>("banner")->property("role").toString(), u"good");
    QCOMPARE(server.heard().first().model, u"large");
    save(office);

    office.waitFor(u"keychain"_s);
    QCOMPARE(office.find<QPushButton>("mode")->text().trimmed(), u"large");
    const settings::ModelSettings saved = settings::loadModelSettings();
    QCOMPARE(saved.summaryModel, u"small");
    QCOMPARE(saved.tuning.temperature, 0.25);
    QCOMPARE(saved.timeoutSeconds, 45);
    for (QDirIterator files(qEnvironmentVariable("XDG_CONFIG_HOME"), QDir::Files,
                            QDirIterator::Subdirectories);
         files.hasNext();) {
        QFile file(files.next());
        // A lock file may be gone by now.
        QVERIFY(!file.open(QFile::ReadOnly) || !file.readAll().contains(ScriptedModel::key.data()));
    }

    office.reviewWorkedExample();
    office.waitFor(u"Agent’s advice"_s);
}

void TestSettingsDialog::aKeyAndPlainHttpStayWithTheirServer()
{
    Office office;
    openSettings(office, u"Model"_s);
    office.choose("provider", u"OpenAI-compatible"_s);
    office.fill("key", u"for-the-box"_s);
    office.fill("baseUrl", u"http://box.invalid/v1"_s);
    office.choose("provider", u"Rules only"_s);
    office.choose("provider", u"OpenAI-compatible"_s);
    QCOMPARE(office.find<QLineEdit>("baseUrl")->text(), u"http://box.invalid/v1");
    office.click(u"Save"_s);
    office.waitFor(u"unencrypted. Use https"_s);
    office.click(u"Send the key and the payments"_s);
    save(office);
    QCOMPARE(settings::loadModelSettings().plainHttpServers, QStringList{u"http://box.invalid"_s});
    const auto keyAt = [&](const QString &url) {
        const QFuture<settings::Key> key =
            settings::findKey(settings::KeyOwner::of({llm::Provider::OpenAiChat, url}));
        office.waitUntil(u"the key"_s, [&] { return key.isFinished(); });
        return key.result().secret;
    };
    QCOMPARE(keyAt(u"http://box.invalid"_s), u"for-the-box");
    QCOMPARE(keyAt({}), QString());
}

void TestSettingsDialog::eachServerKeepsItsSetup()
{
    Office office;
    const auto shown = [&] {
        return QStringList{office.find<QLineEdit>("baseUrl")->text(),
                           office.find<QComboBox>("financeModel")->currentText(),
                           office.find<QLineEdit>("key")->text()}
            .join(u' ')
            .trimmed();
    };
    openSettings(office, u"Model"_s);
    office.choose("provider", u"OpenAI-compatible"_s);
    office.fill("baseUrl", u"https://one.invalid/v1"_s);
    office.fill("key", u"first-key"_s);
    office.fill("financeModel", u"first"_s);
    office.fill("baseUrl", u"https://two.invalid/v1"_s);
    office.fill("financeModel", u"second"_s);
    QCOMPARE(shown(), u"https://two.invalid/v1 second");
    office.choose("provider", u"Ollama"_s);
    office.choose("provider", u"OpenAI-compatible"_s);
    QCOMPARE(shown(), u"https://two.invalid/v1 second");
    office.chooseFromMenu(u"Servers used before"_s, u"https://one.invalid"_s);
    QCOMPARE(shown(), u"https://one.invalid/v1 first first-key");
    office.choose("provider", u"Rules only"_s);
    save(office);

    office.reopen();
    openSettings(office, u"Model"_s);
    office.chooseFromMenu(u"Servers used before"_s, u"https://two.invalid"_s);
    QCOMPARE(shown(), u"https://two.invalid/v1 second");
}

void TestSettingsDialog::theTestNamesTheModelThatFails()
{
    const ScriptedModel server([](const Heard &heard) {
        return heard.model == u"gone" ? refusesRequest(u"No such model"_s, 404) : goodModel(heard);
    });
    Office office({.model = server.settings()});
    openSettings(office, u"Model"_s);
    office.fill("summaryModel", u"gone"_s);
    office.click(u"Test connection"_s);
    office.waitFor(u"The test failed for gone."_s);
    QVERIFY(office.sees(u"Finance agent, small: The model calls tools"_s));
}

void TestSettingsDialog::aMissingKeyIsAskedForBeforeTheRun()
{
    const ScriptedModel server(goodModel, llm::Provider::Anthropic);
    Office office({.model = server.settings()});
    office.drop(office.write(u"run.csv"_s, "date,vendor,amount\n2025-04-17,Alder,30.00\n"));
    office.confirmReading();
    office.waitFor(u"The model needs a key"_s);
    QVERIFY(server.heard().isEmpty());
    office.fill("key", ScriptedModel::key + u'\n');
    office.waitFor(u"The summary agent’s log of run.csv agrees"_s);
    QCOMPARE(office.batch().summary.approved.count, 1);
}

void TestSettingsDialog::ordersFallbacks()
{
    const ScriptedModel server(goodModel);
    Office office({.model = server.settings()});
    openSettings(office, u"Model"_s);
    for (const QString &name : {u"first"_s, u"second"_s, u"third"_s}) {
        office.click(u"Add a fallback"_s);
        office.fill("baseUrl", server.baseUrl());
        office.fill("model", name);
        office.press(Qt::CTRL | Qt::Key_Return);
    }
    office.selectRow("fallbacks", u"third"_s);
    office.click(u"Move up"_s);
    office.selectRow("fallbacks", u"first"_s);
    office.click(u"Remove"_s);
    save(office);
    const QList<settings::ModelChoice> saved = settings::loadModelSettings().fallbacks;
    QCOMPARE(saved.size(), 2);
    QCOMPARE(saved.first().model, u"third");
}

void TestSettingsDialog::refusesAWrongFigure()
{
    Office office;
    openSettings(office, u"Policy"_s);
    office.fill("amount_limit", u"10.000"_s);
    office.click(u"Save"_s);
    office.waitFor(u"“Hold payments above” must be"_s);
    QCOMPARE(office.find<QLineEdit>("amount_limit")->text(), u"10.000");
    QCOMPARE(policyOf(office), Policy());
}

void TestSettingsDialog::triesAPolicyBeforeSavingIt()
{
    Office office;
    office.reviewWorkedExample();
    openSettings(office, u"Policy"_s);
    office.fill("amount_limit", u"3000"_s);
    office.click(u"Try on past batches"_s);
    QCOMPARE(office.cells("newlyStopped", u"Vendor"_s), {u"Unicorn LLC"_s});
    QCOMPARE(policyOf(office), Policy());
    office.press(Qt::Key_Escape);
    save(office);
    QCOMPARE(policyOf(office).amountLimit.general, Threshold::of(3000));
}

void TestSettingsDialog::setsLimitsForAVendorAndACurrency()
{
    Office office;
    openSettings(office, u"Policy"_s);
    office.click(u"Add a limit"_s);
    office.fill("vendor", u"St. Alder Inc."_s);
    office.fill("amount", u"50000"_s);
    office.press(Qt::CTRL | Qt::Key_Return);
    office.click(u"Add a limit"_s);
    office.choose("kind", u"In one currency: Hold payments above"_s);
    office.fill("currency", u"jpy"_s);
    office.fill("amount", u"1500000"_s);
    office.press(Qt::CTRL | Qt::Key_Return);
    save(office);
    QCOMPARE(policyOf(office).limitFor(u"St. Alder Inc."_s, {}).toDecimal(), u"50000.00");
    QCOMPARE(policyOf(office).limitFor(u"Birch"_s, *Currency::fromCode(u"JPY")).toDecimal(), u"1500000");

    openSettings(office, u"Policy"_s);
    office.selectRow("ownLimits", u"Limit for St. Alder Inc. (USD)"_s);
    office.click(u"Remove"_s);
    save(office);
    QVERIFY(policyOf(office).vendorLimits.isEmpty());
}

void TestSettingsDialog::fourEyesNeedASecondPerson()
{
    Office office;
    openSettings(office, u"Policy"_s);
    office.fill("four_eyes_above", u"5000"_s);
    office.click(u"Save"_s);
    office.waitFor(u"You cannot undo this alone"_s);
    QVERIFY(!policyOf(office).fourEyesAbove);
    office.click(u"Turn four eyes on"_s);
    office.waitFor(u"The policy is saved"_s);

    openSettings(office, u"Policy"_s);
    office.fill("four_eyes_above", {});
    save(office);
    office.waitFor(u"waits for a second person"_s);
    QVERIFY(policyOf(office).fourEyesAbove);

    office.reopen(u"ben"_s);
    openSettings(office, u"Policy"_s);
    office.waitFor(u"ana proposed"_s);
    office.press(Qt::Key_Escape);
    office.waitFor(u"ana asks for a second person: Change the policy."_s);
    office.click(u"Look at it"_s);
    office.waitFor(u"four_eyes_above from 5000.00 to off"_s);
    office.type(u"Agreed with the treasurer"_s);
    office.click(u"Accept"_s);
    QTRY_VERIFY(!policyOf(office).fourEyesAbove);
}

void TestSettingsDialog::loadsASanctionsList()
{
    Office office;
    openSettings(office, u"Sanctions"_s);
    office.waitFor(u"not screened"_s);
    office.click(u"Import lists"_s);
    office.chooseFile(office.write(u"blocked.csv"_s, "name\nVolkov Marine Trading\n"));
    QCOMPARE(office.cells("sanctions", u"Names"_s), {u"1"_s});
    QVERIFY(office.cells("sanctions", u"Imported"_s).first().startsWith(u"2025-04-1"));
    office.press(Qt::Key_Escape);

    office.review(office.write(u"run.csv"_s, "vendor,amount\nVolkov Marine Trading Ltd,10.00\n"));
    office.waitFor(u"Sanctions match"_s);
}

void TestSettingsDialog::switchesTheTheme()
{
    Office office;
    openSettings(office, u"Appearance"_s);
    const auto lightness = [&] { return office.front()->grab().toImage().pixelColor(2, 2).lightness(); };
    office.click(u"Dark"_s);
    QTRY_VERIFY(lightness() < 60);
    office.click(u"Light"_s);
    QTRY_VERIFY(lightness() > 200);
}

QTEST_MAIN(TestSettingsDialog)
#include "TestSettingsDialog.moc"
