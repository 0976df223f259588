#pragma once

#include "core/ledger/Ledger.h"

/// What exports and releases have in common.
namespace countersign::review {

/// Puts the bytes on the disk now, and gives the file its name once the transaction is durable. So a file
/// that cannot be written changes nothing, and no file exists that the ledger does not know of.
Result<void> writeOnCommit(ledger::Ledger &ledger, const QString &path, const QByteArray &bytes);

/// Refuses the workspace's own files as a place to write to.
Result<void> requireOtherFile(const QString &workspace, const QString &path);

QStringList warningsOfUnreadable(const Batch &batch);

} // namespace countersign::review
