#pragma once

#include "core/base/JsonFwd.h"
#include "core/base/SigningKey.h"
#include "core/payments/EnrolledKey.h"

namespace countersign::ledger {

/// Whose keys the record has enrolled and retired.
class KeyRegister
{
public:
    /// For each event in turn. It takes one as it stands, signed or not.
    void follow(const Event &event);

    /// Oldest first.
    const QList<EnrolledKey> &all() const { return m_keys; }
    /// The one that is in use, or null.
    const EnrolledKey *keyOf(const QString &holder) const;

    /// The public key that must sign the actor's step, which began with the event `first` and has been
    /// followed. That is the key that they had before it, so that only a key can name its successor. Nothing
    /// if they need not sign, and an empty text if they must but have lost their key.
    std::optional<QString> keyDueFrom(const QString &actor, EventId first) const;

private:
    QList<EnrolledKey> m_keys;
};

/// The hash of `last` vouches for all events before it, and the signature owns those from `first` on.
Json payloadThatSigns(const SigningKey &key, EventId first, const Event &last);
/// The public key that made such a payload after the event with this hash. Empty if it does not fit.
std::optional<QString> signerOfStep(const Json &payload, const QString &lastHash);

} // namespace countersign::ledger
