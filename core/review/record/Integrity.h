#pragma once

#include "core/review/workspace/Workspace.h"

namespace countersign::review {

struct Verification {
    qint64 events = 0;
    /// The hash of the last event.
    QString head;
    /// Times that run backwards, and breaches that were acknowledged.
    QStringList warnings;
};

/// Checks the chain, that every table agrees with it, and that the gate would have let each event through.
/// With an earlier export from verifyExport(), also that the workspace still holds all that the export saw.
/// Fails with ErrorCode::Mismatch, and names the first thing that is wrong.
Future<Verification> verifyWorkspace(Workspace &workspace, const std::optional<Verification> &against = {},
                                     std::stop_token stop = {});

/// Checks a `full` export on its own. It waits on the file, so keep it off the window's thread.
Result<Verification> verifyExport(const QString &path);

/// Copies a file's ledger into an empty database, as that database's owner, and verifies it there. The file
/// can then only be read.
Future<Verification> moveToServer(Workspace &workspace, const QString &url, const std::stop_token &stop = {});

} // namespace countersign::review
