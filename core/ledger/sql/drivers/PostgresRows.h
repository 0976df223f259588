#pragma once

#include "core/ledger/sql/drivers/PostgresDriver.h"

/// Values on their way to and from PostgreSQL.
namespace countersign::ledger {

std::unique_ptr<Cursor> postgresCursor(PostgresDriver &driver, const QString &sql);

/// Sends rows through COPY, in two round trips for every 16 MB.
std::unique_ptr<RowSink> postgresSink(PostgresDriver &driver, const QString &table, const QString &columns);

} // namespace countersign::ledger
