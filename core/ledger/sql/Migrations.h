#pragma once

#include "core/ledger/sql/Database.h"

namespace countersign::ledger {

/// The scripts in resources/migrations. The first makes format 3, and each other one the next.
QStringList migrationScripts(bool forServer = false);

/// Opens the workspace and brings it up to date. A file is first backed up beside itself; on a server, only
/// the owner can migrate. What is no workspace, or is from a later version, is refused untouched.
Result<void> openAndMigrate(Database &database);
Result<void> openAndMigrate(Database &database, const QStringList &scripts);

/// Whether the open workspace needs no migration. Fails as openAndMigrate() does.
Result<bool> isUpToDate(Database &database);

} // namespace countersign::ledger
