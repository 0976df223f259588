#include "core/base/Keyring.h"

#include "core/base/Text.h"

#include <map>
#include <mutex>

namespace countersign::keyring {
namespace {

std::mutex guard;
std::map<QString, SigningKey> keys;

} // namespace

void add(const SigningKey &key)
{
    const std::scoped_lock lock(guard);
    keys.emplace(key.publicKey(), key);
}

void forget(const QString &publicKey)
{
    const std::scoped_lock lock(guard);
    keys.erase(publicKey);
}

Result<SigningKey> find(const QString &publicKey)
{
    if (const std::scoped_lock lock(guard); keys.contains(publicKey))
        return keys.at(publicKey);
    const QString path = qEnvironmentVariable(variable);
    QString cause =
        Tr::tr("It is not in the keychain, and %1 names no file.").arg(QLatin1StringView(variable));
    if (!path.isEmpty()) {
        Result<SigningKey> key = SigningKey::load(path);
        if (key && key->publicKey() == publicKey)
            return key;
        cause = key ? Tr::tr("%1 holds another key.").arg(path) : key.error().message;
    }
    return fail(ErrorCode::Refused,
                Tr::tr("This needs your signing key %1. %2 If the key is lost, have it retired.")
                    .arg(keyFingerprint(publicKey), cause));
}

} // namespace countersign::keyring
