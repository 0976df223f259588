#pragma once

#include "core/base/JsonFwd.h"
#include "core/payments/Batch.h"
#include "core/payments/Investigation.h"

namespace countersign::agents {

/// What an answer is compared with. Texts are as the model was shown them.
struct Facts {
    /// A whole batch; or, with `subject`, the payments that have come up so far.
    QList<PaymentRecord> payments;
    /// The payment that a report is about. Zero for a batch, whose counts and totals can be checked too.
    PaymentId subject = 0;
    /// When a batch comes in parts: the payments that this answer's full lists are to hold.
    QList<PaymentId> part;
};

struct FactCheck {
    /// In words that a model can act on.
    QStringList differences;
    CheckedFields fields;
    /// In order of first mention. Whether they exist is for the caller to find out.
    QList<PaymentId> cited;
    /// JSON pointers to the lists that hold every payment of the part, or all with one status.
    QStringList fullLists;
};

/// Checks an answer in any schema, by the names of its fields. All that one object says must be true of one
/// payment, a full list must have each payment once, and a count or total must cover what its place says.
FactCheck checkFacts(const Json &answer, const Facts &facts);

} // namespace countersign::agents
