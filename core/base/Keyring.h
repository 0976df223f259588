#pragma once

#include "core/base/SigningKey.h"

/// The private keys that this process can sign with. Any thread may use it.
namespace countersign::keyring {

/// It names a file that holds a key.
constexpr auto variable = "COUNTERSIGN_SIGNING_KEY";

void add(const SigningKey &key);
void forget(const QString &publicKey);

/// Among those that were added, and then in the variable's file. The failure says what to do.
Result<SigningKey> find(const QString &publicKey);

} // namespace countersign::keyring
