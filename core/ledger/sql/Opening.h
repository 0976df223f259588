#pragma once

#include "core/ledger/sql/Database.h"

namespace countersign::ledger {

/// Opens the workspace for the access that is wanted.
///
/// For writing, a file is created if there is none, and migrated. For reading, nothing is created or changed:
/// where the file is missing, of an older format or not fit to be opened in place, a private copy stands in.
/// So it does for an account that may not write. A server is set up by its owner in either case.
Result<void> openWorkspace(Database &database, Access access);

/// Refuses a network share, with the reason.
Result<void> requireLocalDisk(const QString &path);

/// The files that SQLite may keep beside this one.
QStringList logsOf(const QString &path);

/// Whether a write-ahead log lies beside the file that another file of its name has left. SQLite would take
/// it for this one's, and mix the two.
bool hasStrayLog(const QString &path);

} // namespace countersign::ledger
