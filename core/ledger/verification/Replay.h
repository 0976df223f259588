#pragma once

#include "core/ledger/projections/Projection.h"

#include <QMap>
#include <QSet>

namespace countersign::ledger {

/// Reads events' bodies. Many events of a batch say the same, which is then read once.
class Bodies
{
public:
    /// Valid until the next call.
    Result<const Body *> of(const Event &event);

private:
    /// By kind and payload.
    QHash<std::pair<QString, QString>, Body> m_common;
};

/// What the tables must hold, worked out from the events alone.
class Replay
{
public:
    void apply(const Event &event, const Body &body);

    Projection rows;
    std::vector<SealedRows> sealed;
    /// The seal of each source's unreadable rows.
    QMap<EventId, QString> unreadable;
    QSet<QString> attachments;
};

} // namespace countersign::ledger
