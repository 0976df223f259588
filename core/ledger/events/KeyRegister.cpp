#include "core/ledger/events/KeyRegister.h"

#include "core/base/Json.h"
#include "core/base/Sha256.h"
#include "core/base/Text.h"
#include "core/ledger/events/Bodies.h"

namespace countersign::ledger {
namespace {

QString digestOfStep(EventId first, const QString &lastHash)
{
    return Sha256::of(QByteArray::number(first) + ' ' + lastHash.toLatin1());
}

} // namespace

void KeyRegister::follow(const Event &event)
{
    const bool enrols = event.kind == event::keyEnrolled;
    if (!enrols && event.kind != event::keyRetired)
        return;
    const Json payload = payloadOf(event);
    const QString publicKey = textAt(payload, "public_key");
    for (EnrolledKey &key : m_keys) {
        if (key.retirement || (enrols ? key.holder != event.actor : key.publicKey != publicKey))
            continue;
        const bool isLost = !enrols && (numberAt(payload, "lost") != 0 || key.holder != event.actor);
        key.retirement = {event.id, timeOf(event), event.actor, textAt(payload, "why"), isLost};
    }
    // Read as a line of allowed_signers, so that it can bring no other line into that file.
    const QList<EnrolledKey> read = keysInAllowedSigners("holder "_L1 + publicKey);
    if (enrols && !read.isEmpty())
        m_keys.append({event.actor, read.first().publicKey, event.id, timeOf(event)});
}

const EnrolledKey *KeyRegister::keyOf(const QString &holder) const
{
    const auto found = std::ranges::find_if(
        m_keys, [&](const EnrolledKey &key) { return key.holder == holder && !key.retirement; });
    return found != m_keys.end() ? &*found : nullptr;
}

std::optional<QString> KeyRegister::keyDueFrom(const QString &actor, EventId first) const
{
    const EnrolledKey *before = nullptr;
    for (const EnrolledKey &key : m_keys) {
        if (key.holder == actor && key.event < first)
            before = &key;
    }
    const bool wasInUse = before != nullptr && (!before->retirement || before->retirement->event >= first);
    if (wasInUse && !before->isLost())
        return before->publicKey;
    if (const EnrolledKey *enrolled = keyOf(actor))
        return enrolled->publicKey;
    return before != nullptr && before->isLost() && !wasInUse ? std::optional(QString()) : std::nullopt;
}

Json payloadThatSigns(const SigningKey &key, EventId first, const Event &last)
{
    return {{"first", first},
            {"signature", QString::fromLatin1(key.sign(digestOfStep(first, last.hash), SignedAs::Events))}};
}

std::optional<QString> signerOfStep(const Json &payload, const QString &lastHash)
{
    return signerOf(textAt(payload, "signature").toLatin1(),
                    digestOfStep(numberAt(payload, "first"), lastHash), SignedAs::Events);
}

} // namespace countersign::ledger
