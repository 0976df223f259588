#pragma once

#include "core/review/workspace/Workspace.h"

namespace countersign::review {

/// The most bytes of an export that are worth reading: the largest batch exports to less.
constexpr qint64 largestExport = qint64(1) << 30;

struct Verification {
    qint64 events = 0;
    /// The hash of the last event.
    QString head;
};

/// Checks the chain, and that every table agrees with it. With the bytes of an earlier `full` export, also
/// that the workspace still holds all that the export saw.
/// Fails with ErrorCode::Mismatch, and names the first thing that is wrong.
Future<Verification> verifyWorkspace(Workspace &workspace, const std::optional<QByteArray> &against = {},
                                     std::stop_token stop = {});

/// Checks a `full` export on its own.
Result<Verification> verifyExport(const QByteArray &bytes);

/// Copies a file's ledger into an empty database, as that database's owner, and verifies it there. The file
/// can then only be read.
Future<Verification> moveToServer(Workspace &workspace, const QString &url, const std::stop_token &stop = {});

} // namespace countersign::review
