#pragma once

#include "core/base/Result.h"
#include "core/payments/LedgerAnswer.h"

namespace countersign::agents {

/// Turns the columns whose names end in "_minor" into Money, and takes that off their names. `currencies` are
/// all that the ledger holds.
///
/// Fails with ErrorCode::Refused, in words for the model, if the query names money otherwise, turns it into
/// fractions, adds up different currencies, or leaves a row's currency unknown. It goes by the query's text,
/// so it catches a model's slips and is no defence against a query that is built to mislead.
Result<AnswerTable> withMoney(AnswerTable table, const QString &sql, const QList<Currency> &currencies);

} // namespace countersign::agents
