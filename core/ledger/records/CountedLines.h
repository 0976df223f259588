#pragma once

#include "core/ledger/Ledger.h"
#include "core/payments/Period.h"

namespace countersign::ledger {

/// A condition on the payments `p`, with its arguments.
struct LineCondition {
    QString sql;
    QVariantList arguments;

    void add(const QString &condition, const QVariant &argument)
    {
        sql += QLatin1StringView(" AND ") + condition;
        arguments << argument;
    }
};

/// Keeps `time`, which is SQL for an event's, within the period's days in local time.
void limitTime(LineCondition &condition, const QString &time, const Period &period);

/// The paying companies that reviewed lines name, each in one spelling.
Result<QStringList> entitiesInUse(Ledger &ledger);
/// So that a slip in the name gives no empty report. An empty name means all.
Result<void> requireEntity(Ledger &ledger, const QString &entity);

/// The reviewed lines that the log and the overview count: those of the batches that stand, and those that
/// were rejected in any other. A line that is in several versions of a run counts once.
Result<LineCondition> countedLines(Ledger &ledger, const Period &period);

/// SQL for the id of the event that gave `p` its present status, in its own batch or in an earlier version.
QString decidingEvent();
/// SQL for that event's time.
QString decidingTime();

/// The batch, and those that it replaced.
Result<QList<BatchId>> versionsOf(Ledger &ledger, BatchId batch);

} // namespace countersign::ledger
