#pragma once

#include "core/ledger/sql/Database.h"

#include <QTemporaryDir>

namespace countersign::ledger {

/// An SQLite file that is made beside its destination, readable by its owner alone, and takes that name whole
/// or not at all. Close its connections before publishing it.
class FileCopy
{
public:
    static Result<FileCopy> empty(const QString &destination);
    /// Consistent, and through a connection of its own.
    static Result<FileCopy> of(const Database &source, const QString &destination);

    QString path() const;
    const QString &destination() const { return m_destination; }

    /// Replaces what is at the destination.
    Result<void> publish() const;
    Result<void> publishAsBackup() const;
    /// Leaves a file that another process has put there meanwhile.
    Result<void> publishUnlessThere() const;

private:
    QString m_destination;
    std::shared_ptr<QTemporaryDir> m_folder;
};

/// A backup knows nothing of later releases, so the file itself refuses to record one.
Result<void> markAsBackup(Database &file);
Result<void> removeBackupMark(Database &file);
Result<bool> isBackup(Database &file);

} // namespace countersign::ledger
