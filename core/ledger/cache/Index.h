#pragma once

#include "core/ledger/Ledger.h"
#include "core/matching/KnownPayments.h"

/// What the checks compare, cached in packed blocks so that a million payments load in a few reads. The
/// events say which blocks there must be, and each block is bound to the seal of its rows.
namespace countersign::ledger {

/// Whether an import that awaits a second person, and an entry with an alarm, count as any other. For the
/// checks they must not.
enum class Trust { OnlyTheAgreed, Everything };

/// Its vendors are for a VendorRegister to resolve.
/// Builds from the rows whatever the cache lacks, and fails with ErrorCode::Mismatch if those were altered.
Result<matching::KnownPayments> loadKnownPayments(Ledger &ledger, Trust trust = Trust::OnlyTheAgreed);

/// `import` is zero for a batch.
matching::IndexSource indexSourceOf(const SourceDetails &file, const QString &sha256, ImportId import = 0);

/// For rows that are stored just now.
Result<void> keepIndex(Ledger &ledger, const RowsSeal &seal, const QList<matching::IndexBlock> &blocks);

/// Reads the rows as readSealedRows() does. Also fails if a block that would be believed is not what they
/// give.
Result<void> verifyWithIndex(Ledger &ledger, const SealedRows &rows,
                             const std::function<Result<void>(const PaymentRecord &)> &visit);

/// Those that one person made under four eyes, and that no second person has agreed to.
Result<QSet<ImportId>> untrustedImports(Ledger &ledger);

} // namespace countersign::ledger
