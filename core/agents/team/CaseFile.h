#pragma once

#include "core/agents/Dossier.h"
#include "core/payments/Investigation.h"
#include "core/payments/Policy.h"
#include "core/payments/PolicyException.h"

namespace countersign::agents {

/// What the team starts from.
struct CaseFile {
    PaymentRecord payment;
    /// The first few that its findings point to.
    QList<PaymentRecord> related;
    Dossier dossier;
    Policy policy;
    /// Those in force for this vendor.
    QList<PolicyException> exceptions;
    /// The checks that could not run on its batch.
    QList<Message> notices;
    /// What the officer asks now, if anything, and the last few reports before it, oldest first.
    QString question;
    QList<Investigation> conversation;
    /// It knows the accounts of the whole batch.
    Redactor redactor;
};

} // namespace countersign::agents
