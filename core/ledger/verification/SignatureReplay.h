#pragma once

#include "core/ledger/events/KeyRegister.h"
#include "core/ledger/verification/Breach.h"

namespace countersign::ledger {

/// Finds the events that should have their author's signature, and lack it.
class SignatureReplay
{
public:
    /// For each event in turn. `breachBy` describes it, should it be the first that is not signed.
    void follow(const Event &event, const std::function<Breach(const Event &)> &breachBy);
    QList<Breach> finish();

    const KeyRegister &keys() const { return m_keys; }

private:
    void takeSignature(const Event &event);
    /// Ends the open run, of which the events up to `last` are not signed.
    void noteUnsigned(EventId last);

    KeyRegister m_keys;
    /// Of the run of one actor's events that no signature has followed yet. Only while they have a key.
    std::optional<Breach> m_open;
    /// Each of those events that is about a payment.
    QList<std::pair<EventId, PaymentId>> m_payments;

    Event m_last;
    QList<Breach> m_breaches;
};

} // namespace countersign::ledger
