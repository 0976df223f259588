#pragma once

#include "core/payments/Payment.h"

#include <QDateTime>
#include <QStringList>

namespace countersign {

/// The fields of a model's answer, such as "lines[].vendor", by whether code compared them with the ledger.
/// A list is itself checked when it is known to be complete.
struct CheckedFields {
    QStringList checked;
    QStringList unchecked;

    /// For the user.
    QStringList sentences() const;
};

/// What one analyst of the team said.
struct Contribution {
    /// Such as "vendor_analyst".
    QString member;
    QString task;
    /// JSON text, or prose where no schema was set. Empty if it failed.
    QString answer;
    Message failure;

    /// A translated name, such as "Vendor analyst".
    QString title() const;
};

/// The team's report on a payment. It is advice, and decides nothing.
struct Investigation {
    PaymentId payment = 0;
    /// What the officer asked the team, if anything.
    QString question;
    /// The name of the user's own schema, or empty for ours.
    QString schema;
    /// JSON text that fits the schema.
    QString report;
    QString model;
    QList<Contribution> contributions;
    /// The other payments that the report or an analyst cites. They all exist.
    QList<PaymentId> cited;
    CheckedFields fields;
    /// Set by the ledger.
    QDateTime time;
    QString actor;

    /// A sentence for each analyst that failed.
    QStringList failures() const;
};

} // namespace countersign
