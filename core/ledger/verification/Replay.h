#pragma once

#include "core/base/Json.h"
#include "core/ledger/Ledger.h"

#include <QHash>
#include <QMap>
#include <QSet>

#include <map>

namespace countersign::ledger {

/// The columns of a payment that can change.
struct PaymentState {
    Status status = Status::Approved;
    QString reason;
    QString officer;
    EventId verdict = 0;
    Advice advice;
    ImportId paid = 0;
    qint64 release = 0;
    bool returned = false;
};

/// Consecutive payments that one event brought in and sealed.
struct SealedRows {
    EventId event = 0;
    ImportId import = 0;
    PaymentId first = 0;
    qint64 count = 0;
    Json seal;
};

/// What the tables must hold, worked out from the events alone.
struct Replay {
    /// A table's rows by their first column.
    using Rows = std::map<qint64, QVariantList>;

    void apply(const Event &event);

    std::vector<SealedRows> sealed;
    /// A payment that has no events has the default state.
    QHash<PaymentId, PaymentState> states;
    /// By verdict: its payment, and its findings as JSON text. Only verdicts that have findings.
    QHash<EventId, std::pair<PaymentId, QByteArray>> findings;
    /// The seal of each source's unreadable rows.
    QMap<EventId, QString> unreadable;
    QSet<QString> attachments;
    Rows batches;
    Rows imports;
    Rows decisions;

private:
    void applyToPayment(const Event &event);
    void applyToSources(const Event &event, const Json &payload);

    // Most verdicts of a batch are the same text, which is then parsed once.
    QString m_lastVerdictPayload;
    PaymentState m_lastVerdictState;
};

} // namespace countersign::ledger
