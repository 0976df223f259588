#pragma once

#include "core/payments/Finding.h"

namespace countersign {

/// An officer's word that one kind of finding is expected for payments like one that they saw.
struct PolicyException {
    /// The event that recorded it.
    qint64 id = 0;
    FindingKind kind = FindingKind::OverLimit;
    Payment example;
    QDate expires;
    QString officer;
    QString reason;

    /// What it covers, in one sentence.
    Message scope() const;
    bool covers(const Payment &payment, FindingKind found) const;
};

} // namespace countersign
