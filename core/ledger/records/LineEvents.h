#pragma once

#include "core/ledger/Ledger.h"

namespace countersign::ledger {

using EventsByLine = QHash<PaymentId, QList<Event>>;

/// The events of each line that meet an SQL condition, oldest first. Those of the same line in the batches
/// that its own replaced are among them.
Result<EventsByLine> eventsOfLines(Ledger &ledger, const QList<PaymentRecord> &lines,
                                   const QString &condition);

/// Whether the event gives its payment this status. It parses nothing, for speed.
bool givesStatus(const Event &event, Status status);
/// The same as such a condition.
QString givingStatus(Status status);

/// Sets PaymentRecord::work for those that are held.
Result<void> addCaseWork(Ledger &ledger, QList<PaymentRecord> &records);

} // namespace countersign::ledger
