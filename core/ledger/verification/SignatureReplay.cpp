#include "core/ledger/verification/SignatureReplay.h"

#include "core/base/Json.h"
#include "core/ledger/events/Bodies.h"

namespace countersign::ledger {

void SignatureReplay::follow(const Event &event, const std::function<Breach(const Event &)> &breachBy)
{
    if (m_keys.all().isEmpty() && event.kind != event::keyEnrolled)
        return;
    if (m_open && m_open->actor != event.actor)
        noteUnsigned(m_last.id);
    if (event.kind == event::signature) {
        takeSignature(event);
    } else {
        const KeyRegister before = m_keys;
        m_keys.follow(event);
        if (!m_open && m_keys.keyDueFrom(event.actor, event.id)) {
            m_open = breachBy(event);
            for (const EnrolledKey &key : before.all()) {
                if (!key.retirement)
                    m_open->keys << key.publicKey;
            }
        }
        if (m_open && event.payment != 0)
            m_payments.emplace_back(event.id, event.payment);
    }
    m_last = event;
}

void SignatureReplay::takeSignature(const Event &event)
{
    if (!m_open)
        return;
    const Json payload = payloadOf(event);
    const EventId first = std::max(numberAt(payload, "first"), m_open->event);
    const std::optional<QString> signer = signerOfStep(payload, m_last.hash);
    noteUnsigned(signer && first < event.id && signer == m_keys.keyDueFrom(event.actor, first) ? first - 1
                                                                                               : m_last.id);
}

void SignatureReplay::noteUnsigned(EventId last)
{
    Breach breach = *std::exchange(m_open, std::nullopt);
    breach.lastUnsigned = last;
    breach.payments.clear();
    for (const auto &[id, payment] : std::exchange(m_payments, {})) {
        if (id <= last)
            breach.payments << payment;
    }
    if (last >= breach.event)
        m_breaches << breach;
}

QList<Breach> SignatureReplay::finish()
{
    if (m_open)
        noteUnsigned(m_last.id);
    return m_breaches;
}

} // namespace countersign::ledger
