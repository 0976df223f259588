#pragma once

#include "core/settings/ModelSettings.h"

#include <QFuture>

/// API keys, one for each provider and server, database passwords and signing keys, in the system's keychain.
/// None reaches a file of ours. Call these on the main thread; they finish in its event loop.
namespace countersign::settings {

enum class KeyPlace { Nowhere, Environment, Keychain, Memory };

struct Key {
    QString secret;
    KeyPlace place = KeyPlace::Nowhere;
    /// One sentence for the user on where the key is, or on why it is not in the keychain.
    QString note;
};

/// Whom a key was given for.
struct KeyOwner {
    llm::Provider provider = llm::Provider::OpenAi;
    /// As ModelChoice::server() gives it.
    QString server;

    static KeyOwner of(const ModelChoice &choice) { return {choice.provider, choice.server()}; }
    bool operator==(const KeyOwner &) const = default;
    bool operator<(const KeyOwner &other) const
    {
        return std::tie(provider, server) < std::tie(other.provider, other.server);
    }
};

/// Whether the server is the provider's own service.
bool isProvidersOwn(const KeyOwner &owner);

/// COUNTERSIGN_API_KEY is the chosen server's key, and must not go to a fallback elsewhere.
enum class KeyUse { Chosen, Fallback };

/// Looks in COUNTERSIGN_API_KEY, then the provider's usual variable if the server is the provider's own, then
/// this process's memory, and then the keychain.
QFuture<Key> findKey(const KeyOwner &owner, KeyUse use = KeyUse::Chosen);

/// An empty secret removes the key. With no keychain the key is kept in memory until the program ends,
/// and the result says so.
QFuture<Key> storeKey(const KeyOwner &owner, const QString &secret);

/// The same for the password of a team's server, by TeamServer::name(). The environment is left to libpq.
QFuture<Key> findPassword(const QString &server);
QFuture<Key> storePassword(const QString &server, const QString &password);

/// The same for an officer's private key, by its public key.
QFuture<Key> findSigningKey(const QString &publicKey);
QFuture<Key> storeSigningKey(const QString &publicKey, const QString &pem);

} // namespace countersign::settings
