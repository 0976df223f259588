#pragma once

#include "core/intake/Reading.h"
#include "core/payments/Batch.h"

/// What the use cases take and give, and pass on to their steps.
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

struct Overlap {
    BatchId batch = 0;
    QString name;
    int sharedLines = 0;
    int newLines = 0;
};

struct Release {
    /// Zero if the checks held every line that was about to go, so that no file was written.
    qint64 number = 0;
    BatchId batch = 0;
    Tally released;
    QDateTime time;
    QString actor;
    /// Where the rejected and unreadable lines were listed for accounts payable. Empty if there are none.
    QString rejectedListPath;
    /// Lines that the last checks held, unreadable rows, and lines that stay behind.
    QStringList warnings;
};

} // namespace countersign::review
