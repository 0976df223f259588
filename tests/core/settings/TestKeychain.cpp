#include "core/base/Files.h"
#include "core/base/Keyring.h"
#include "core/base/Text.h"
#include "core/review/people/SigningKeys.h"
#include "core/settings/Keys.h"
#include "core/settings/Store.h"
#include "core/settings/TeamServer.h"
#include "tests/support/SharedData.h"
#include "tests/support/llm/Await.h"

#include <QDirIterator>
#include <QTemporaryDir>

using namespace countersign;
using namespace countersign::settings;
using llm::Provider;
using test::await;

namespace {

/// Where programs keep their files. Under Wine, the rest of a home leads to this computer's own.
QDir programsHome()
{
    return test::isOnWindows ? QDir(QDir::home().filePath(u"AppData/Local"_s)) : QDir::home();
}

} // namespace

class TestKeychain : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase()
    {
        if (!qEnvironmentVariableIsSet("PRIVATE_KEYRING"))
            QSKIP("Run this through with-keyring.sh, so that it leaves your own keys alone.");
        // On Windows the other tests share this home, and must not find the servers that are saved here.
        QSettings::setPath(QSettings::IniFormat, QSettings::UserScope,
                           programsHome().filePath(u"keychain-test"_s));
    }

    void keepsOneKeyForEachProvider()
    {
        QCOMPARE(await(findKey(KeyOwner::of({Provider::OpenAi}))).place, KeyPlace::Nowhere);
        QCOMPARE(await(storeKey(KeyOwner::of({Provider::OpenAi}), u" sk-first-secret\n"_s)).place,
                 KeyPlace::Keychain);
        QCOMPARE(await(storeKey(KeyOwner::of({Provider::Gemini}), u"second-secret"_s)).place,
                 KeyPlace::Keychain);

        const Key key = await(findKey(KeyOwner::of({Provider::OpenAi})));
        QCOMPARE(key.place, KeyPlace::Keychain);
        QCOMPARE(key.secret, u"sk-first-secret"_s);
        QVERIFY(saveModelSettings({}));
        int files = 0;
        for (QDirIterator home(programsHome().path(), QDir::Files | QDir::Hidden,
                               QDirIterator::Subdirectories);
             home.hasNext(); ++files)
            QVERIFY2(!readFile(home.next(), 1 << 30).value().contains("first-secret"),
                     qPrintable(home.filePath()));
        QCOMPARE_GT(files, 0);

        QCOMPARE(await(storeKey(KeyOwner::of({Provider::OpenAi}), {})).place, KeyPlace::Nowhere);
        QCOMPARE(await(findKey(KeyOwner::of({Provider::Gemini}))).secret, u"second-secret"_s);
    }

    void aSigningKeyComesBackFromIt()
    {
        const QTemporaryDir folder;
        review::Workspace workspace({folder.filePath(u"workspace"_s)});
        const Result<QString> publicKey = await(review::createKey(workspace));
        QVERIFY(publicKey);
        keyring::forget(*publicKey);
        QVERIFY(!keyring::find(*publicKey));
        QVERIFY(await(review::unlockKey(workspace)) && keyring::find(*publicKey));
    }

    void aKeyOfTheReleasedVersionStaysWithItsSavedAddress()
    {
        // That version named the entry after the provider alone, as a server's password is named after the
        // server.
        QFile::remove(Store().fileName());
        QCOMPARE(await(storePassword(u"openai-chat"_s, u"old-secret"_s)).place, KeyPlace::Keychain);
        const ModelChoice saved{Provider::OpenAiChat, u"https://gateway.example/v1"_s};
        Store store;
        store.setValue("provider", u"openai-chat"_s);
        store.setValue("baseUrl", saved.baseUrl);
        QVERIFY(store.commit());

        const ModelChoice other{Provider::OpenAiChat, u"https://other.example/v1"_s};
        QVERIFY(saveModelSettings({other.provider, other.baseUrl, u"m"_s}));
        QCOMPARE(await(findKey(KeyOwner::of(other))).secret, QString());
        QCOMPARE(await(findKey(KeyOwner::of({Provider::OpenAiChat}))).secret, QString());
        QCOMPARE(await(findKey(KeyOwner::of(saved))).secret, u"old-secret"_s);
    }

    void keepsTheTeamServersPassword()
    {
        const TeamServer server{
            .host = u"db.example"_s, .database = u"pay"_s, .role = u"anna"_s, .inUse = true};
        QVERIFY(saveTeamServer(server));
        QCOMPARE(await(storePassword(server.name(), u" a&b "_s)).place, KeyPlace::Keychain);
        const QString url =
            u"postgresql://anna@db.example:5432/pay?sslmode=verify-full&password=%20a%26b%20"_s;
        QCOMPARE(await(locationToOpen({})), url);
        QCOMPARE(await(locationToOpen(server.name())), url);
        QCOMPARE(await(locationToOpen(u"postgresql://anna@other.example:5432/pay"_s)),
                 u"postgresql://anna@other.example:5432/pay"_s);
        QVERIFY(leaveTeamServer());
        QCOMPARE(await(locationToOpen({})), QString());
    }
};

QTEST_GUILESS_MAIN(TestKeychain)
#include "TestKeychain.moc"
