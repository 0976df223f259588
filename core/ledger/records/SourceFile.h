#pragma once

#include "core/ledger/Ledger.h"

namespace countersign::ledger {

/// A file that payments came from, with what is needed to read it the same way again.
struct SourceFile {
    QString name;
    QString format;
    QByteArray bytes;
    /// The reading options, as JSON text.
    QByteArray options;
    QList<UnreadableRow> unreadable;
    /// Those of its currencies that some row did not spell out.
    QList<Currency> assumedCurrencies;
};

/// Keeps the file, and appends the event that brings it in. The file's own details join `payload`.
Result<Event> appendSource(Ledger &ledger, event::Kind kind, BatchId batch, const SourceFile &source,
                           Json payload);

/// The file that such an event brought in.
Result<SourceFile> sourceOf(Ledger &ledger, const Event &event);

/// From the payload of such an event.
QList<Currency> assumedCurrenciesIn(const Json &payload);

} // namespace countersign::ledger
