#pragma once

#include "core/ledger/events/Seal.h"
#include "core/ledger/projections/Projection.h"
#include "core/ledger/sql/Database.h"

#include <span>

/// Payments, findings and unreadable rows, to and from their columns.
namespace countersign::ledger {

/// Those that were read, and never change.
QString readColumns();
/// `import` is zero for a batch's line.
void addReadColumns(Rows &rows, const PaymentRecord &record, ImportId import);

PaymentState stateOf(const PaymentRecord &record);
/// For table::payments.changing, and back.
QVariantList valuesOf(const PaymentState &state);
std::optional<PaymentState> stateFrom(Row &row);

/// The columns that paymentFrom() takes, of the table named `p`. Findings are not among them.
QString paymentColumns();
/// Empty if a value is not one that we write.
std::optional<PaymentRecord> paymentFrom(Row &row, ImportId *import = nullptr);

/// From table::findings, after its payment. Empty if a value is not one that we write.
std::optional<Finding> findingFrom(Row &row);

Result<void> insertUnreadable(Database &database, EventId source, const QList<UnreadableRow> &rows);
Result<QList<UnreadableRow>> unreadableRows(Database &database, EventId source);

/// Reads the payments that an event sealed, and fails with ErrorCode::Mismatch unless they are as it sealed
/// them. `visit` gets `count` at a time, in order, on another thread.
Result<void> readSealedRows(Database &database, const SealedRows &rows, qsizetype count,
                            const std::function<Result<void>(std::span<const PaymentRecord>)> &visit);

} // namespace countersign::ledger
