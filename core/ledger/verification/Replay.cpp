#include "core/ledger/verification/Replay.h"

namespace countersign::ledger {

Result<void> Replay::apply(const Event &event)
{
    constexpr qsizetype mostBodiesKept = 256;
    auto body = m_commonBodies.constFind({event.kind, event.payload});
    if (body == m_commonBodies.cend()) {
        CS_LET(read, bodyOf(event));
        if (m_commonBodies.size() == mostBodiesKept)
            m_commonBodies.clear();
        body = m_commonBodies.emplace({event.kind, event.payload}, std::move(read));
    }

    rows.apply(event, *body);
    if (const std::optional<SealedRows> brought = rowsSealedBy(event, *body))
        sealed.push_back(*brought);
    if (const SourceDetails *source = sourceIn(*body))
        unreadable.insert(event.id, source->unreadableSha256);
    if (!event.attachment.isEmpty())
        attachments << event.attachment;
    return {};
}

} // namespace countersign::ledger
