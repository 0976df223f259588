#pragma once

#include "core/payments/Advice.h"
#include "core/payments/BankState.h"
#include "core/payments/CaseWork.h"
#include "core/payments/Finding.h"

#include <QDateTime>
#include <QMap>

namespace countersign {

using EventId = qint64;

struct Change {
    QString before;
    QString after;

    bool operator==(const Change &) const = default;
};

/// By the name of a field, or the header of a column that is not read.
using ChangedValues = QMap<QString, Change>;

/// A payment as it stands in the ledger now.
struct PaymentRecord {
    PaymentId id = 0;
    /// Zero for imported history, whose status reads as approved.
    BatchId batch = 0;
    Payment payment;
    /// The line as it was typed, when only the model could read it.
    QString sourceText;
    /// The same payment elsewhere: this line in the batch that was replaced, or the line that this row of
    /// history shows as paid.
    PaymentId sameAs = 0;
    /// What a corrected file did to it.
    ChangedValues changed;

    Status status = Status::Approved;
    QString reason;
    /// The account of the officer who decided. Empty when the policy did.
    QString officer;
    QList<Finding> findings;
    /// Why some checks could not run on it.
    Lacks lacks;
    /// The event that recorded these findings.
    EventId verdict = 0;
    Advice advice;

    // Facts beside the status.
    /// The import that shows it as paid, or zero.
    ImportId paid = 0;
    /// The number of the release that holds it, or zero.
    qint64 release = 0;
    bool returned = false;
    /// Its batch was withdrawn or replaced, or its import was undone.
    bool withdrawn = false;
    BankWord bank;
    /// Only while it is held.
    CaseWork work;

    bool has(FindingKind kind) const;
    /// No decision can change it any more.
    bool isLocked() const { return paid != 0 || release != 0 || returned || withdrawn; }
    bool isReleasable() const { return status == Status::Approved && !isLocked(); }
    /// The highest score among its findings.
    int score() const;
};

QList<PaymentId> idsOf(const QList<PaymentRecord> &records);

struct Tally {
    int count = 0;
    Totals totals;

    void add(const Money &amount, int payments = 1);
    bool operator==(const Tally &) const = default;
};

struct BatchSummary {
    BatchId id = 0;
    /// The file's name.
    QString name;
    QString format;
    QString sourceSha256;
    QDateTime reviewedAt;
    QString broughtBy;
    BatchId revises = 0;
    BatchId replacedBy = 0;
    /// Withdrawn by an officer, or replaced.
    bool withdrawn = false;
    /// It was exported, and a later decision has changed it.
    bool superseded = false;
    /// Checks that could not run, such as "Not screened: no sanctions list is loaded."
    QList<Message> notices;

    Tally readable;
    Tally approved;
    Tally held;
    Tally rejected;
    Tally releasable;
    int unreadable = 0;
    /// Held as model_unavailable.
    int awaitingModel = 0;

    /// Counts the payment in each tally that it belongs to.
    void count(const PaymentRecord &record, int payments = 1);
};

struct Batch {
    BatchSummary summary;
    /// In the file's order.
    QList<PaymentRecord> payments;
    QList<UnreadableRow> unreadable;
    /// About the step that returned this batch. They are not stored.
    QStringList warnings;

    /// Makes the summary's tallies those of the payments.
    void recount();
};

/// One entry of the record.
struct Event {
    EventId id = 0;
    /// ISO 8601, in UTC.
    QString time;
    QString actor;
    QString kind;
    BatchId batch = 0;
    PaymentId payment = 0;
    int policyVersion = 0;
    /// JSON text, exactly as it was hashed.
    QString payload;
    /// The SHA-256 of a file that the ledger keeps with this event.
    QString attachment;
    QString hash;
};

/// All that it takes to check one event's hash.
struct ChainedEvent {
    Event event;
    QString previousHash;
};

} // namespace countersign
