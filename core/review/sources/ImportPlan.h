#pragma once

#include "core/ledger/projections/Reconciliations.h"
#include "core/payments/Alarm.h"

namespace countersign::review {

/// All that importing one file will change, worked out before anything is stored.
struct ImportPlan {
    struct Row {
        /// The row of history that it is: one that an earlier import has, or else zero until it is stored.
        PaymentId id = 0;
        /// The reviewed payment that it shows.
        PaymentId sameAs = 0;
        bool isStored = false;
        /// It is neither known already, nor a payment that was approved here.
        bool isNew = false;
        /// It vouches for nothing.
        bool isDoubted = false;
    };
    static constexpr qsizetype noRow = -1;

    std::vector<Row> rows;
    QList<std::pair<PaymentRecord, ledger::Body>> changes;
    /// Each with the place of its row.
    QList<std::pair<Alarm, qsizetype>> alarms;
    QList<Event> furtherEvents;
    ledger::Reconciled reconciled;
    /// One ledger::Fate for each row, if the file is the bank's.
    std::optional<QByteArray> fates;

    QList<PaymentId> confirmed;
    QList<PaymentRecord> paidWithoutApproval;
    QStringList warnings;
};

} // namespace countersign::review
