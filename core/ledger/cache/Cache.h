#pragma once

#include "core/ledger/Ledger.h"

/// Keeps what can be built again from the rows. A file has its cache in a table of its own. A server has
/// none, since an officer's role could write to it: each client keeps one in a private file.
namespace countersign::ledger::cache {

struct Slot {
    QLatin1StringView name;
    qint64 key = 0;
    /// All that the content was made from, with the version of the code that made it.
    QString basis;
};

/// Empty unless it was kept for this very basis, and no bit of it has changed.
std::optional<QByteArray> find(Ledger &ledger, const Slot &slot);

/// A transaction that only reads keeps nothing.
Result<void> keep(Ledger &ledger, const Slot &slot, const QByteArray &content);

/// Fails with ErrorCode::Mismatch if find() gives other content than this, which takes a deliberate edit.
Result<void> requireAgreement(const std::optional<QByteArray> &found, const Slot &slot,
                              const QByteArray &content);

} // namespace countersign::ledger::cache
