#pragma once

#include "core/ledger/Ledger.h"

namespace countersign::ledger {

/// A file that payments came from, with what is needed to read it the same way again.
struct SourceFile {
    SourceDetails details;
    QByteArray bytes;
    QString sha256;
    QList<UnreadableRow> unreadable;

    /// Fills in the hash, and the count and seal of the unreadable rows.
    static SourceFile of(SourceDetails details, const QByteArray &bytes,
                         const QList<UnreadableRow> &unreadable);
};

/// Keeps the file, and stores the event that brings it in.
Result<Event> storeSource(Ledger &ledger, BatchId batch, const Body &body, const SourceFile &source);

/// The file that such an event brought in.
Result<SourceFile> sourceOf(Ledger &ledger, const Event &event);

} // namespace countersign::ledger
