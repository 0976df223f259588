#pragma once

#include "core/payments/PeriodLog.h"
#include "core/review/workspace/Workspace.h"

namespace countersign::review {

enum class LogFormat { Json, Csv, Xlsx };

/// As the command line and the ends of file names spell them, in the same order.
inline const QStringList logFormatNames{QStringLiteral("json"), QStringLiteral("csv"),
                                        QStringLiteral("xlsx")};

struct LogFile {
    LogFormat format = LogFormat::Json;
    QString path;
    /// If the officer has a key.
    bool isSigned = true;
};

/// Writes the entries that the query leaves, and returns their count and sum. Nothing is written unless their
/// batches are as their events sealed them, and every entry fits the schema and agrees with the ledger. It
/// needs only read access.
Future<Tally> exportLog(Workspace &workspace, const LogQuery &query, const LogFile &target,
                        std::stop_token stop = {});

} // namespace countersign::review
