#pragma once

#include "core/ledger/Ledger.h"

#include <span>

namespace countersign::ledger {

/// The only way in which a table changes: each call notes an event, and store() appends the events and writes
/// what their Projection gives.
class Changes
{
public:
    explicit Changes(Ledger &ledger) : m_ledger(ledger) {}

    void add(const PaymentRecord &about, Body body);
    /// Its status, reason, officer and findings, as the record has them now.
    void verdict(const PaymentRecord &record, const Message &why = {});
    /// `batch` is zero for the workspace as a whole.
    void addAboutSource(BatchId batch, Body body, const QString &attachment = {});

    Result<void> store();
    /// The last that store() appended.
    const Event &lastEvent() const { return m_lastEvent; }

private:
    Ledger &m_ledger;
    QList<Event> m_events;
    std::vector<Body> m_bodies;
    Event m_lastEvent;
};

Verdict verdictOf(const PaymentRecord &record, const Message &why = {});

/// Stores a batch's new lines with their first verdicts, and sets each one's `verdict`.
Result<void> insertWithVerdicts(Ledger &ledger, QList<PaymentRecord> &records);

} // namespace countersign::ledger
