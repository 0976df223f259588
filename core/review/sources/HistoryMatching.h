#pragma once

#include "core/ledger/Ledger.h"

namespace countersign::review {

/// What the ledger already knows of a history file's rows.
struct KnownRows {
    /// For each row: an earlier import has it.
    std::vector<bool> loaded;
    /// By row: the reviewed payment that it shows as paid.
    QHash<qsizetype, PaymentRecord> pays;
};

/// Each stored payment answers for one row at most, so two equal rows in a file stay two.
Result<KnownRows> matchHistory(ledger::Ledger &ledger, const QList<Payment> &rows);

} // namespace countersign::review
