#pragma once

#include "core/payments/Batch.h"

namespace countersign::ledger {

/// What Countersign did not write: an event that the gate would have refused, or events that lack their
/// author's signature.
struct Breach {
    EventId event = 0;
    QString kind;
    QString actor;
    QList<PaymentId> payments;
    /// Of a run of events that are not signed. Zero for any other breach.
    EventId lastUnsigned = 0;
    /// Those who could approve at the time. Anyone, if there were no members.
    std::optional<QStringList> approvers;
    /// For unsigned events, the public keys that were in use before them.
    QStringList keys;

    QString sentence() const;
    /// Whoever it has made an approver, or given a key, has no say. Whoever was impersonated does, with their
    /// key.
    bool mayBeAcknowledgedBy(const QString &name, const QString &publicKey) const;
};

struct Judgement {
    /// Those that nobody has acknowledged, oldest first.
    QList<Breach> breaches;
    /// Acknowledged breaches, lost keys, and times that run backwards.
    QStringList remarks;
};

} // namespace countersign::ledger
