#pragma once

#include "core/ledger/Ledger.h"
#include "core/matching/IndexBlock.h"

#include <QHash>

namespace countersign::ledger {

/// The only way in which a stored payment changes: each call notes an event, and store() appends the events
/// and writes what they add up to. Pass each record as it stands after the change.
class PaymentChanges
{
public:
    explicit PaymentChanges(Ledger &ledger) : m_ledger(ledger) {}

    /// Its status, reason, officer and findings. `why` says what prompted a verdict after the first.
    void verdict(const PaymentRecord &record, const QString &why = {});
    /// Its status and reason, with the findings that the officer had in front of them.
    /// `message` is what accounts payable is told of a rejection.
    void decision(const PaymentRecord &record, bool overruled, const QString &message);
    void advice(const PaymentRecord &record);
    void paid(const PaymentRecord &record, const QString &why);
    void released(const PaymentRecord &record);
    void returned(const PaymentRecord &record, const QString &why);

    Result<void> store();

private:
    void note(event::Kind kind, const PaymentRecord &record, const Json &payload);

    Ledger &m_ledger;
    QList<Event> m_events;
    /// The record as it stood after each event.
    QList<PaymentRecord> m_records;
};

/// Stores a batch's new lines with their index and first verdicts, and sets each one's `verdict`.
Result<void> insertWithVerdicts(Ledger &ledger, QList<PaymentRecord> &records,
                                const QList<matching::IndexBlock> &index);

/// The columns that findingFrom() takes.
QString findingColumns();
/// Empty if a value is not one that we write.
std::optional<Finding> findingFrom(Row &row);

} // namespace countersign::ledger
