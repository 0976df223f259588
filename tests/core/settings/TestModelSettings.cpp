#include "core/base/Files.h"
#include "core/base/Text.h"
#include "core/settings/Connection.h"
#include "core/settings/Disclosure.h"
#include "core/settings/Keys.h"
#include "core/settings/Store.h"
#include "tests/support/SharedData.h"
#include "tests/support/llm/Await.h"
#include "tests/support/llm/ScriptedModel.h"

#include <QTemporaryDir>

using namespace countersign;
using namespace countersign::settings;
using llm::Provider;
using test::await;

namespace {

ModelSettings fullSettings()
{
    return {.provider = Provider::Anthropic,
            .financeModel = u"a"_s,
            .summaryModel = u"b, c"_s,
            .outputModel = u"d"_s,
            .fallbacks = {{Provider::Gemini, {}, u"e"_s},
                          {Provider::LlamaCpp, u"http://box.invalid:81"_s, u"f"_s}},
            .tuning = {0.0, llm::Effort::Low, 900, llm::Enforcement::JsonMode},
            .retries = 4,
            .timeoutSeconds = 7.5,
            .parallelRequests = 3,
            .plainHttpServers = {u"http://box.invalid:81"_s}};
}

} // namespace

class TestModelSettings : public QObject
{
    Q_OBJECT

    QTemporaryDir m_home;

private slots:
    void initTestCase()
    {
        QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, m_home.path());
        qputenv("DBUS_SESSION_BUS_ADDRESS", "disabled:");
        for (const char *variable :
             {"COUNTERSIGN_API_KEY", "ANTHROPIC_API_KEY", "GEMINI_API_KEY", "GOOGLE_API_KEY"})
            qunsetenv(variable);
    }

    void rulesOnlyUntilSomethingIsSaved()
    {
        QVERIFY(loadModelSettings().rulesOnly());
        for (const ModelSettings &settings : {fullSettings(), ModelSettings()}) {
            VERIFY_OK(saveModelSettings(settings));
            QCOMPARE(loadModelSettings(), settings);
        }
    }

    void badSettingsAreNotSaved_data()
    {
        QTest::addColumn<ModelSettings>("settings");
        QTest::addColumn<QString>("cause");
        QTest::newRow("no model") << ModelSettings{Provider::OpenAi} << u"Name a model"_s;
        QTest::newRow("no address") << ModelSettings{Provider::Azure, {}, u"m"_s} << u"base URL"_s;
        QTest::newRow("no scheme") << ModelSettings{Provider::Ollama, u"localhost:1"_s, u"m"_s}
                                   << u"http://"_s;
        QTest::newRow("a password") << ModelSettings{Provider::Ollama, u"http://a:b@c"_s, u"m"_s}
                                    << u"password"_s;
        QTest::newRow("a key") << ModelSettings{Provider::Gemini, u"https://c?key=k"_s, u"m"_s} << u"a key"_s;
        QTest::newRow("no TLS") << ModelSettings{.provider = Provider::Ollama,
                                                 .baseUrl = u"http://box.invalid"_s,
                                                 .financeModel = u"m"_s,
                                                 .plainHttpServers = {u"http://other.invalid"_s}}
                                << u"--allow-http"_s;
        QTest::newRow("temperature") << ModelSettings{.tuning = {3}} << u"temperature"_s;
        QTest::newRow("timeout") << ModelSettings{.timeoutSeconds = 0} << u"timeout"_s;
    }

    void badSettingsAreNotSaved()
    {
        QFETCH(ModelSettings, settings);
        QFETCH(QString, cause);
        const Result<void> saved = saveModelSettings(settings);
        QVERIFY(!saved && saved.error().message.contains(cause));
        QCOMPARE(loadModelSettings(), ModelSettings());
    }

    void withNoKeychainAKeyStaysInMemory()
    {
        SKIP_ON_WINDOWS("The Credential Manager is always there.");
        const Key stored = await(storeKey(KeyOwner::of({Provider::Anthropic}), u"typed-secret"_s));
        QCOMPARE(stored.place, KeyPlace::Memory);
        QVERIFY(stored.note.contains("No system keychain"_L1));
        VERIFY_OK(saveModelSettings(fullSettings()));
        QVERIFY(!readFile(Store().fileName(), 1 << 20)->contains("typed-secret"));

        QCOMPARE(await(findKey(KeyOwner::of({Provider::Anthropic}))).secret, u"typed-secret"_s);
        qputenv("ANTHROPIC_API_KEY", "usual");
        QCOMPARE(await(findKey(KeyOwner::of({Provider::Anthropic}))).secret, u"usual"_s);
        qputenv("COUNTERSIGN_API_KEY", "ours");
        QCOMPARE(await(findKey(KeyOwner::of({Provider::Anthropic}))).secret, u"ours"_s);
    }

    void aKeyGoesToItsOwnProviderAlone()
    {
        qputenv("COUNTERSIGN_API_KEY", "ours");
        const Result<llm::Route> route = await(routeFor(fullSettings(), Agent::Summary));
        VERIFY_OK(route);
        QCOMPARE(route->models.size(), 3);
        QCOMPARE(route->models[0].label(), u"anthropic/b, c"_s);
        QCOMPARE(route->models[0].endpoint.apiKey, u"ours"_s);
        QCOMPARE(route->models[1].endpoint.apiKey, QString());
        QCOMPARE(route->outputModel->name, u"d"_s);
    }

    void aKeyGoesToTheServerThatItWasGivenFor()
    {
        const auto keysFor = [](const QString &chosen, const QString &fallback) {
            const llm::Route route = *await(routeFor({.provider = Provider::Anthropic,
                                                      .baseUrl = chosen,
                                                      .financeModel = u"m"_s,
                                                      .fallbacks = {{Provider::Anthropic, fallback, u"f"_s}}},
                                                     Agent::Finance));
            return route.models[0].endpoint.apiKey + u'|' + route.models[1].endpoint.apiKey;
        };
        const QString gateway = u"https://gateway.invalid/v1"_s;
        qputenv("COUNTERSIGN_API_KEY", "ours");
        qputenv("ANTHROPIC_API_KEY", "usual");
        QCOMPARE(keysFor(gateway, u"https://gateway.invalid:443/v2"_s), u"ours|ours"_s);
        QCOMPARE(keysFor(gateway, u"https://gateway.invalid:8443/v1"_s), u"ours|"_s);
        QCOMPARE(keysFor(gateway, {}), u"ours|usual"_s);
        qunsetenv("COUNTERSIGN_API_KEY");
        await(storeKey(KeyOwner::of({Provider::Anthropic, gateway}), u"stored"_s));
        QCOMPARE(keysFor(u"https://api.anthropic.com.invalid/v1"_s, gateway), u"|stored"_s);
    }

    void knowsWhatLeavesTheMachine()
    {
        const auto hosts = [](const QString &url, const QString &model) {
            const QList<Destination> destinations = destinationsOf({Provider::Ollama, url, model});
            return destinations.isEmpty() ? QString() : destinations.first().host;
        };
        QCOMPARE(hosts({}, u"cloud"_s), QString());
        QCOMPARE(hosts(u"http://[::1]:1"_s, u"m"_s), QString());
        QCOMPARE(hosts({}, u"m:120b-cloud"_s), u"ollama.com"_s);
        QCOMPARE(hosts(u"http://localhost.invalid"_s, u"m"_s), u"localhost.invalid"_s);
        QVERIFY(
            disclosure(destinationsOf(fullSettings()))
                .contains(
                    "api.anthropic.com, generativelanguage.googleapis.com, box.invalid:81 (not encrypted)"_L1));
    }

    void asksOllamaWhichModelsAreRemoteUntilConsentIsGiven()
    {
        const test::ScriptedModel ollama({}, Provider::Ollama);
        ModelSettings settings = ollama.settings();
        QVERIFY(await(destinationsWithoutConsent(settings)).isEmpty());
        settings.summaryModel = u"large"_s;
        const QList<Destination> open = await(destinationsWithoutConsent(settings));
        QCOMPARE(open, QList{Destination{u"ollama.com"_s}});
        VERIFY_OK(recordConsent(open));
        QVERIFY(await(destinationsWithoutConsent(settings)).isEmpty());
    }
};

QTEST_GUILESS_MAIN(TestModelSettings)
#include "TestModelSettings.moc"
