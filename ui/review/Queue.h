#pragma once

#include "core/review/browsing/Browsing.h"

namespace countersign::ui {

/// A payment must meet every part that is set.
struct QueueFilter {
    /// Part of a field, of a finding's title or of the agent's label.
    QString text;
    std::optional<FindingKind> finding;
    BatchId batch = 0;
    QString vendor;
    QString label;
    /// In thousandths of the payment's own currency, both inclusive.
    std::optional<qint64> least;
    std::optional<qint64> most;
    QString entity;
    QString assignedTo;
    bool onlyWaiting = false;

    bool accepts(const PaymentRecord &record) const;
    bool operator==(const QueueFilter &) const = default;
};

/// What the held payments can be filtered by, each in order.
struct FilterChoices {
    QList<FindingKind> findings;
    QList<BatchId> batches;
    QStringList vendors;
    QStringList labels;
    QStringList entities;

    bool operator==(const FilterChoices &) const = default;
};

struct Queue {
    /// Riskiest first.
    QList<review::Case> cases;
    FilterChoices choices;
};

/// The cases that need an officer, among the payments that the filter accepts. Lines that only wait for the
/// model are left out unless the filter asks for them: a banner deals with them all at once.
review::Future<Queue> loadQueue(review::Workspace &workspace, const QueueFilter &filter);

/// It still needs a decision.
bool isOpen(const PaymentRecord &record);

/// It is open, and has not been set aside.
bool isDue(const PaymentRecord &record);

/// Nothing speaks against it but an amount that is usual for its vendor.
bool isRoutine(const PaymentRecord &record);

} // namespace countersign::ui
