#include "core/ledger/verification/Replay.h"

namespace countersign::ledger {

Result<const Body *> Bodies::of(const Event &event)
{
    constexpr qsizetype mostKept = 256;
    auto body = m_common.constFind({event.kind, event.payload});
    if (body == m_common.cend()) {
        CS_LET(read, bodyOf(event));
        if (m_common.size() == mostKept)
            m_common.clear();
        body = m_common.emplace({event.kind, event.payload}, std::move(read));
    }
    return &*body;
}

void Replay::apply(const Event &event, const Body &body)
{
    rows.apply(event, body);
    if (const std::optional<SealedRows> brought = rowsSealedBy(event, body))
        sealed.push_back(*brought);
    if (const SourceDetails *source = sourceIn(body))
        unreadable.insert(event.id, source->unreadableSha256);
    if (!event.attachment.isEmpty())
        attachments << event.attachment;
}

} // namespace countersign::ledger
