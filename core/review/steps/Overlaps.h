#pragma once

#include "core/intake/Reading.h"
#include "core/ledger/PaymentIndex.h"
#include "core/review/steps/Session.h"
#include "core/review/steps/Values.h"

/// Telling when a file is one that the ledger has seen, wholly or in part.
namespace countersign::review {

/// Equal for payments that are the same in every field, wherever they stand in their files.
QString contentOf(const Payment &payment);

/// Equal for files with the same payments and unreadable rows, in any order.
QString fingerprintOf(const intake::Reading &reading);

/// The unreleased batch in `index` that shares most of its lines with `lines`, which are not in it yet.
Result<std::optional<Overlap>> overlapWith(ledger::Ledger &ledger, ledger::PaymentIndex &index,
                                           const QList<ledger::IndexBlock> &lines, bool undated);

} // namespace countersign::review
