#pragma once

#include "core/payments/Batch.h"

/// The record's events in the user's language.
namespace countersign::review {

struct EventKindTitle {
    /// As the ledger spells it.
    QString kind;
    QString title;
};

/// Every kind that this version knows.
QList<EventKindTitle> eventKindTitles();
/// A kind that it does not know is given as the ledger spells it.
QString titleOfEvent(const QString &kind);

/// What a payment's event says, or the details that go with any other's title. It may be empty for those.
QString describeEvent(const Event &event);

} // namespace countersign::review
