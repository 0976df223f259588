#pragma once

#include "core/review/record/Integrity.h"

namespace countersign::review {

/// The file in an audit pack that lists the SHA-256 of all others.
constexpr QLatin1StringView checksumsName{"SHA256SUMS"};

/// Checks a file by the signature beside it, a full export by its content too, and an audit pack's folder by
/// its signed checksums. Only a full export gives `events` and `head`. The signer must have enrolled their
/// key in this workspace.
Future<Verification> verifyFile(Workspace &workspace, const QString &path);

/// The same by keys that were kept elsewhere. Without any, only a full export passes, with a warning that its
/// signer was not checked. It waits on the file, so keep it off the window's thread.
Result<Verification> verifyFileAlone(const QString &path, const std::optional<QList<EnrolledKey>> &keys);

/// From OpenSSH's `allowed_signers`.
Result<QList<EnrolledKey>> loadSigners(const QString &path);

} // namespace countersign::review
