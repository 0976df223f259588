#pragma once

#include "core/payments/EnrolledKey.h"
#include "core/review/workspace/Workspace.h"

namespace countersign::review {

struct Verification {
    qint64 events = 0;
    /// The hash of the last event.
    QString head;
    /// Times that run backwards, lost keys, and breaches that were acknowledged.
    QStringList warnings;
    /// Whose signatures were checked.
    QStringList signers;
};

/// verifyWorkspace() within a transaction. Its progress ends at `share` percent.
Result<Verification> verifyRecord(Session &session, int share = 100);

/// Checks the chain, that every table agrees with it, and that the gate would have let each event through.
/// With an earlier export from verifyExport(), also that the workspace still holds all that the export saw.
/// Fails with ErrorCode::Mismatch, and names the first thing that is wrong.
Future<Verification> verifyWorkspace(Workspace &workspace, const std::optional<Verification> &against = {},
                                     std::stop_token stop = {});

/// Fails with ErrorCode::Mismatch unless the record has exactly these keys, which were kept elsewhere. That
/// shows up a chain that was rebuilt with other keys, or with none.
Future<void> requireSameKeys(Workspace &workspace, const QList<EnrolledKey> &kept);

/// Checks a `full` export on its own. It waits on the file, so keep it off the window's thread.
Result<Verification> verifyExport(const QString &path);

/// Copies a file's ledger into an empty database, as that database's owner, and verifies it there. The file
/// can then only be read.
Future<Verification> moveToServer(Workspace &workspace, const QString &url, const std::stop_token &stop = {});

} // namespace countersign::review
