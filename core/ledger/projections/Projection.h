#pragma once

#include "core/ledger/events/Bodies.h"

#include <QVariant>

#include <map>
#include <unordered_map>

namespace countersign::ledger {

/// The columns of a payment that its events change.
struct PaymentState {
    Status status = Status::Approved;
    QString reason;
    QString officer;
    EventId verdict = 0;
    Advice advice;
    ImportId paid = 0;
    qint64 release = 0;
    bool returned = false;
    Lacks lacks;
    BankWord bank;

    bool operator==(const PaymentState &) const = default;
};

/// The rows that events add up to. Writing stores them, and verification compares them with what is stored.
/// A row has its values in the order of its table's columns.
struct Projection {
    /// The event needs its id, actor, batch and payment.
    void apply(const Event &event, const Body &body);

    /// A payment that has no events has the default state.
    std::unordered_map<PaymentId, PaymentState> payments;
    /// By id.
    std::map<qint64, QVariantList> batches;
    std::map<qint64, QVariantList> imports;
    /// No event changes these, so they may be taken out at any time.
    QList<QVariantList> findings;
    QList<QVariantList> decisions;
};

} // namespace countersign::ledger
