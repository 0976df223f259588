#include "core/settings/Keys.h"

#include "core/base/Text.h"
#include "core/llm/Async.h"

#include <QMap>

#include <qcorosignal.h>
#include <qt6keychain/keychain.h>

namespace countersign::settings {

namespace {

using JobOwner = QScopedPointer<QKeychain::Job, QScopedPointerDeleteLater>;

QString service()
{
    return u"Countersign"_s;
}

QMap<llm::Provider, Key> &keysInMemory()
{
    static QMap<llm::Provider, Key> keys;
    return keys;
}

Key inKeychain(const QString &secret)
{
    return {secret, KeyPlace::Keychain, Tr::tr("The key is in the system keychain.")};
}

Key noKey()
{
    return {{}, KeyPlace::Nowhere, Tr::tr("No key is stored.")};
}

QCoro::Task<> run(QKeychain::Job *job, llm::Provider provider)
{
    job->setAutoDelete(false);
    job->setKey(llm::presetOf(provider).id);
    job->start();
    co_await qCoro(job, &QKeychain::Job::finished);
}

QCoro::Task<Key> find(llm::Provider provider, KeyUse use)
{
    QStringList variables = llm::presetOf(provider).keyVariables;
    if (use == KeyUse::Chosen)
        variables.prepend(u"COUNTERSIGN_API_KEY"_s);
    for (const QString &variable : std::as_const(variables)) {
        if (const QString secret = qEnvironmentVariable(qPrintable(variable)).trimmed(); !secret.isEmpty())
            co_return Key{secret, KeyPlace::Environment, Tr::tr("The key comes from %1.").arg(variable)};
    }
    if (keysInMemory().contains(provider))
        co_return keysInMemory().value(provider);

    auto *job = new QKeychain::ReadPasswordJob(service());
    const JobOwner owner(job);
    co_await run(job, provider);
    if (job->error() == QKeychain::NoError)
        co_return inKeychain(job->textData());
    if (job->error() == QKeychain::EntryNotFound)
        co_return noKey();
    co_return Key{
        .note = Tr::tr("No system keychain is available, so a key is kept only until Countersign closes.")};
}

QCoro::Task<Key> remove(llm::Provider provider)
{
    keysInMemory().remove(provider);
    const JobOwner job(new QKeychain::DeletePasswordJob(service()));
    co_await run(job.get(), provider);
    co_return co_await find(provider, KeyUse::Chosen);
}

QCoro::Task<Key> store(llm::Provider provider, QString secret)
{
    // In memory at once, so that a review which starts before the keychain answers has the key.
    const Key inMemory{
        secret, KeyPlace::Memory,
        Tr::tr("No system keychain is available, so the key is kept only until Countersign closes.")};
    keysInMemory().insert(provider, inMemory);
    auto *job = new QKeychain::WritePasswordJob(service());
    const JobOwner owner(job);
    job->setTextData(secret);
    co_await run(job, provider);
    if (job->error() != QKeychain::NoError)
        co_return inMemory;
    if (keysInMemory().value(provider).secret == secret)
        keysInMemory().remove(provider);
    co_return inKeychain(secret);
}

} // namespace

QFuture<Key> findKey(llm::Provider provider, KeyUse use)
{
    return llm::toFuture(find(provider, use));
}

QFuture<Key> storeKey(llm::Provider provider, const QString &secret)
{
    const QString trimmed = secret.trimmed();
    return llm::toFuture(trimmed.isEmpty() ? remove(provider) : store(provider, trimmed));
}

} // namespace countersign::settings
