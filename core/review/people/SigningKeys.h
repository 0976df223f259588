#pragma once

#include "core/base/SigningKey.h"
#include "core/payments/Proposal.h"
#include "core/review/workspace/Workspace.h"

namespace countersign::review {

/// Makes a key, keeps it in a new file or, without a path, in the keychain, and enrols it. Returns its public
/// key. Call it on the main thread.
Future<QString> createKey(Workspace &workspace, const QString &path = {});

/// From now on it signs all that this officer records. A key that they had before signs this, and is retired.
Future<void> enrolKey(Workspace &workspace, const SigningKey &key);

/// The holder's own key signs its retirement, and they need sign no more. If it `isLost`, and for a
/// colleague's, `verify` says so for good, and the holder must make a new one.
Future<Proposed> retireKey(Workspace &workspace, const QString &holder, const QString &reason, bool isLost);

/// Writes OpenSSH's `allowed_signers`.
Future<void> saveSigners(Workspace &workspace, const QString &path);

/// Takes this officer's key from the keychain, if they have enrolled one that is not at hand. It fails only
/// as the workspace does: a missing key shows once it is needed. Call it on the main thread.
Future<void> unlockKey(Workspace &workspace);

namespace acts {
Result<Proposed> retireKey(Session &session, const QString &holder, const QString &why, bool isLost);
} // namespace acts

} // namespace countersign::review
