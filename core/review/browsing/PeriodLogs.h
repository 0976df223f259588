#pragma once

#include "core/payments/Exchange.h"
#include "core/payments/PeriodLog.h"
#include "core/review/workspace/Workspace.h"

namespace countersign::review {

/// With the summary agent's briefing if it has written one on just these figures, and else with the counts.
Result<PeriodLog> periodLogOf(ledger::Ledger &ledger, const LogQuery &query);

/// A log and the first of its entries, from one snapshot.
struct OpenedLog {
    PeriodLog log;
    QList<LogEntry> first;
};
Future<OpenedLog> openLog(Workspace &workspace, const LogQuery &query, qsizetype entries,
                          std::stop_token stop = {});

/// Further entries of a log, in the order asked for.
Future<QList<LogEntry>> logEntries(Workspace &workspace, const QList<PaymentId> &ids);

/// Stores what was sent to the summary agent about this log, and its briefing if it gave one.
Future<void> recordBriefing(Workspace &workspace, const PeriodLog &log,
                            const std::optional<Briefing> &briefing, const QList<Exchange> &exchanges);

} // namespace countersign::review
