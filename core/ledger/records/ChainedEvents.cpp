#include "core/ledger/records/ChainedEvents.h"

#include "core/base/Text.h"

namespace countersign::ledger {

Result<QList<ChainedEvent>> chainedWhere(Ledger &ledger, const QString &condition,
                                         const QVariantList &arguments)
{
    QList<ChainedEvent> events;
    CS_TRY(ledger.database().forEach(
        u"SELECT %1, coalesce((SELECT hash FROM events b WHERE b.id = events.id - 1), '') FROM events WHERE %2"_s
            .arg(eventColumns(), condition),
        arguments, [&](Row row) {
            events.append({eventFrom(row), row.text()});
        }));
    std::ranges::sort(events, {}, [](const ChainedEvent &one) { return one.event.id; });
    return events;
}

} // namespace countersign::ledger
