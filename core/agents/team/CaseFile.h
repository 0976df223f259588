#pragma once

#include "core/agents/Redactor.h"
#include "core/payments/Policy.h"
#include "core/payments/PolicyException.h"

namespace countersign::agents {

/// What a vendor was paid before, in one currency.
struct VendorProfile {
    /// From the smallest to the largest.
    QList<Money> amounts;
    QDate first;
    QDate last;
    qsizetype accounts = 0;
};

/// What the team starts from.
struct CaseFile {
    PaymentRecord payment;
    /// The first few that its findings point to.
    QList<PaymentRecord> related;
    /// The vendor's last few before it.
    QList<PaymentRecord> recent;
    VendorProfile vendor;
    Policy policy;
    /// Those in force for this vendor.
    QList<PolicyException> exceptions;
    /// The checks that could not run on its batch.
    QList<Message> notices;
    /// It knows the accounts of the whole batch.
    Redactor redactor;
};

} // namespace countersign::agents
