#pragma once

#include "core/ledger/projections/Projection.h"

#include <QMap>
#include <QSet>

namespace countersign::ledger {

/// What the tables must hold, worked out from the events alone.
class Replay
{
public:
    Result<void> apply(const Event &event);

    Projection rows;
    std::vector<SealedRows> sealed;
    /// The seal of each source's unreadable rows.
    QMap<EventId, QString> unreadable;
    QSet<QString> attachments;

private:
    /// Many events of a batch say the same, which is then read once. Kind and payload give each body.
    QHash<std::pair<QString, QString>, Body> m_commonBodies;
};

} // namespace countersign::ledger
