#pragma once

#include "core/intake/Reading.h"
#include "core/payments/Batch.h"

namespace countersign::review {

/// A file or pasted text, with what the officer said about it.
struct Input {
    intake::Source source;
    intake::Answers answers;
    /// For input without dates. If null, a batch takes today, and history is refused.
    QDate date;
    /// For rows that name none. If empty, the policy's.
    std::optional<Currency> currency;
};

/// A batch that is not yet released, and has most of an input's lines.
struct Overlap {
    BatchId batch = 0;
    QString name;
    int sharedLines = 0;
    int newLines = 0;
};

} // namespace countersign::review
