#pragma once

#include "core/review/pack/Population.h"

#include <QDir>

namespace countersign::review {

/// Those with the lowest SHA-256 of "seed:id", in order of id. Anyone can draw it again, and a payment's
/// place does not depend on the others.
QList<PaymentId> drawSample(const QList<PaymentId> &ids, int size, const QString &seed);

/// Writes each one's invoices and attachments into a folder of its own below `pack`. The second table has
/// their trails.
Result<QList<reports::PackTable>> writeSample(ledger::Ledger &ledger, const QList<PaymentId> &sample,
                                              const QDir &pack);

} // namespace countersign::review
