#pragma once

#include "core/llm/providers/Provider.h"

#include <QFuture>

/// API keys, one for each provider, and database passwords, in the system's keychain. None reaches a file of
/// ours. Call these on the main thread; they finish in its event loop.
namespace countersign::settings {

enum class KeyPlace { Nowhere, Environment, Keychain, Memory };

struct Key {
    QString secret;
    KeyPlace place = KeyPlace::Nowhere;
    /// One sentence for the user on where the key is, or on why it is not in the keychain.
    QString note;
};

/// COUNTERSIGN_API_KEY is the chosen provider's key, and must not go to a fallback elsewhere.
enum class KeyUse { Chosen, Fallback };

/// Looks in COUNTERSIGN_API_KEY, then the provider's usual variable, then this process's memory, and
/// then the keychain.
QFuture<Key> findKey(llm::Provider provider, KeyUse use = KeyUse::Chosen);

/// An empty secret removes the key. With no keychain the key is kept in memory until the program ends,
/// and the result says so.
QFuture<Key> storeKey(llm::Provider provider, const QString &secret);

/// The same for the password of a team's server, by TeamServer::name(). The environment is left to libpq.
QFuture<Key> findPassword(const QString &server);
QFuture<Key> storePassword(const QString &server, const QString &password);

} // namespace countersign::settings
