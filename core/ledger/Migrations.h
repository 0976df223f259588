#pragma once

#include "core/ledger/Database.h"

namespace countersign::ledger {

/// The scripts in resources/migrations. Script N, counted from 1, brings a workspace to version N.
QStringList migrationScripts();

/// Opens the workspace and brings it up to date, after making a backup beside it.
/// A file that is no workspace, or is from a later version, is refused untouched.
Result<void> openAndMigrate(Database &database, const QStringList &scripts = migrationScripts());

/// Writes a consistent copy in one step, through a connection of its own.
Result<void> copyWorkspace(const QString &location, const QString &destination);

} // namespace countersign::ledger
