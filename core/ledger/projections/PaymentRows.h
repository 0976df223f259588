#pragma once

#include "core/ledger/events/Seal.h"
#include "core/ledger/projections/Projection.h"
#include "core/ledger/sql/Database.h"

#include <span>

/// Payments, findings and unreadable rows, to and from their columns.
namespace countersign::ledger {

/// Where a payment stands in the ledger. One of `batch` and `import` is zero.
struct PaymentPlace {
    PaymentId id = 0;
    BatchId batch = 0;
    ImportId import = 0;
    PaymentId sameAs = 0;
};

/// The values of readColumns().
void addReadColumns(Rows &rows, const Payment &payment, const PaymentPlace &place,
                    const QString &sourceText = {}, const ChangedValues &changed = {});
/// The same for a batch's line.
void addReadColumns(Rows &rows, const PaymentRecord &record);

PaymentState stateOf(const PaymentRecord &record);
/// For table::payments.changing, and back.
template <typename Values>
void addState(Values &values, const PaymentState &state)
{
    values << nameOf(state.status) << state.reason << state.officer << state.verdict << state.advice.label
           << state.advice.explanation << state.paid << state.release << qint64(state.returned)
           << qint64(state.lacks.toInt()) << nameOf(state.advice.concern) << nameOf(state.advice.recommended)
           << state.advice.reasonToRecommend << nameOf(state.bank.state) << state.bank.import;
}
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
/// them. `visit` gets each in turn, on another thread.
Result<void> readSealedRows(Database &database, const SealedRows &rows,
                            const std::function<Result<void>(const PaymentRecord &)> &visit);

} // namespace countersign::ledger
