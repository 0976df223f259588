#include "core/settings/Keys.h"

#include "core/base/Keychain.h"
#include "core/base/SigningKey.h"
#include "core/base/Text.h"
#include "core/llm/Async.h"

#include <QMap>

namespace countersign::settings {

namespace {

struct Secret {
    /// Its name in the keychain.
    QString entry;
    /// Where the environment may hold it.
    QStringList variables;
};

Secret secretOf(const KeyOwner &owner, KeyUse use)
{
    const llm::Preset &preset = llm::presetOf(owner.provider);
    QStringList variables = isProvidersOwn(owner) ? preset.keyVariables : QStringList();
    if (use == KeyUse::Chosen)
        variables.prepend(u"COUNTERSIGN_API_KEY"_s);
    const bool hasProvidersEntry =
        !owner.server.isEmpty() && owner.server == serverOfProvidersKey(owner.provider);
    return {hasProvidersEntry ? preset.id : u"%1 at %2"_s.arg(preset.id, owner.server), variables};
}

QString entryOfSigningKey(const QString &publicKey)
{
    return "signing key "_L1 + keyFingerprint(publicKey);
}

QMap<QString, Key> &keysInMemory()
{
    static QMap<QString, Key> keys;
    return keys;
}

Key inKeychain(const QString &secret)
{
    return {secret, KeyPlace::Keychain, Tr::tr("The key is in the system keychain.")};
}

Key noKey()
{
    return {{}, KeyPlace::Nowhere, Tr::tr("No key is stored for this server.")};
}

QCoro::Task<Key> find(Secret wanted)
{
    const QString &entry = wanted.entry;
    for (const QString &variable : std::as_const(wanted.variables)) {
        if (const QString secret = qEnvironmentVariable(qPrintable(variable)).trimmed(); !secret.isEmpty())
            co_return Key{secret, KeyPlace::Environment, Tr::tr("The key comes from %1.").arg(variable)};
    }
    if (keysInMemory().contains(entry))
        co_return keysInMemory().value(entry);

    const keychain::Answer answer = co_await keychain::read(entry);
    if (answer.outcome == keychain::Answer::Found)
        co_return inKeychain(answer.secret);
    if (answer.outcome == keychain::Answer::NoEntry)
        co_return noKey();
    co_return Key{
        .note = Tr::tr("No system keychain is available, so a key is kept only until Countersign closes.")};
}

QCoro::Task<Key> remove(Secret wanted)
{
    const QString &entry = wanted.entry;
    keysInMemory().remove(entry);
    co_await keychain::remove(entry);
    co_return co_await find(wanted);
}

QCoro::Task<Key> store(QString entry, QString secret)
{
    // In memory at once, so that a review which starts before the keychain answers has the key.
    const Key inMemory{
        secret, KeyPlace::Memory,
        Tr::tr("No system keychain is available, so the key is kept only until Countersign closes.")};
    keysInMemory().insert(entry, inMemory);
    if (const bool isStored = co_await keychain::write(entry, secret); !isStored)
        co_return inMemory;
    if (keysInMemory().value(entry).secret == secret)
        keysInMemory().remove(entry);
    co_return inKeychain(secret);
}

} // namespace

QFuture<Key> findKey(const KeyOwner &owner, KeyUse use)
{
    return llm::toFuture(find(secretOf(owner, use)));
}

QFuture<Key> storeKey(const KeyOwner &owner, const QString &secret)
{
    const QString trimmed = secret.trimmed();
    const Secret key = secretOf(owner, KeyUse::Chosen);
    return llm::toFuture(trimmed.isEmpty() ? remove(key) : store(key.entry, trimmed));
}

QFuture<Key> findPassword(const QString &server)
{
    return llm::toFuture(find(Secret{server}));
}

QFuture<Key> storePassword(const QString &server, const QString &password)
{
    return llm::toFuture(password.isEmpty() ? remove(Secret{server}) : store(server, password));
}

QFuture<Key> findSigningKey(const QString &publicKey)
{
    return findPassword(entryOfSigningKey(publicKey));
}

QFuture<Key> storeSigningKey(const QString &publicKey, const QString &pem)
{
    return storePassword(entryOfSigningKey(publicKey), pem);
}

bool isProvidersOwn(const KeyOwner &owner)
{
    const llm::Preset &preset = llm::presetOf(owner.provider);
    const QUrl url(owner.server);
    const auto isWithin = [&](const QString &domain) {
        return url.host() == domain || url.host().endsWith(u'.' + domain);
    };
    return (!preset.baseUrl.isEmpty() && owner.server == ModelChoice{owner.provider}.server()) ||
           (url.scheme() == "https"_L1 && std::ranges::any_of(preset.ownDomains, isWithin));
}

} // namespace countersign::settings
