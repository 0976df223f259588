#pragma once

#include "core/ledger/sql/drivers/PostgresDriver.h"

/// Values on their way to and from PostgreSQL.
namespace countersign::ledger {

std::unique_ptr<Cursor> postgresCursor(PostgresDriver &driver, const QString &sql);

/// Through COPY, in two round trips.
Result<void> copyToServer(PostgresDriver &driver, QStringView table, QStringView columns, const Rows &rows);

} // namespace countersign::ledger
