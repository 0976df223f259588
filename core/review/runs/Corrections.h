#pragma once

#include "core/intake/SourceCells.h"
#include "core/payments/Batch.h"

/// What a corrected file has done to the lines that it does not hold unchanged.
namespace countersign::review {

/// For each new line, the place of the dropped line that it stands for, if one does.
QList<std::optional<qsizetype>> predecessorsOf(const QList<Payment> &added, const QList<Payment> &dropped);

ChangedValues whatChanged(const Payment &before, const intake::UnreadCells &unreadBefore,
                          const Payment &after, const intake::UnreadCells &unreadAfter);

/// Empty unless the line pays more than its predecessor did.
std::optional<Finding> raisedAmount(const PaymentRecord &before, const Payment &after);

} // namespace countersign::review
