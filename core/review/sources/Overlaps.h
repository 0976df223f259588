#pragma once

#include "core/intake/Reading.h"
#include "core/intake/SourceCells.h"
#include "core/matching/KnownPayments.h"
#include "core/review/sources/Input.h"
#include "core/review/workspace/Session.h"

/// Telling when a file is one that the ledger has seen, wholly or in part.
namespace countersign::review {

/// Equal for payments that are the same but for their details, wherever they stand in their files.
QString contentOf(const Payment &payment);

/// Equal for files with the same payments and unreadable rows, in any order.
QString fingerprintOf(const intake::Reading &reading);

/// The same, but only if their rows are equal in all that was not read too.
QString fingerprintOfRows(const intake::Reading &reading, const QList<intake::UnreadCells> &unread);

/// The unreleased batch in `index` that shares most of its lines with `lines`, which are not in it yet.
Result<std::optional<Overlap>> overlapWith(ledger::Ledger &ledger, matching::KnownPayments &index,
                                           const QList<matching::IndexBlock> &lines, bool undated);

} // namespace countersign::review
