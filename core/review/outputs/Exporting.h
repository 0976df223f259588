#pragma once

#include "core/payments/AuditLog.h"
#include "core/review/workspace/Workspace.h"

namespace countersign::review {

enum class ExportFormat {
    Summary, ///< The risk team's fixed format. Refused while a payment is held.
    Full,    ///< The source's hash, the policy, every line and its events. Verifies without a workspace.
    Csv,     ///< A row for each payment.
    Xlsx,    ///< The same, with sheets for totals, decisions, unreadable rows, the policy and the record.
    Pdf,     ///< For an auditor. Needs a QGuiApplication, for which the "offscreen" platform is enough.
};

/// The spelling on the command line and in the ledger.
QString exportFormatName(ExportFormat format);
std::optional<ExportFormat> exportFormatNamed(QStringView name);

/// The log as it stands. It works for a batch with held payments too.
Future<AuditLog> auditLog(Workspace &workspace, BatchId batch);

struct Export {
    /// Empty for a full export that went to a file, since it is never in memory whole.
    QByteArray bytes;
    QStringList warnings;
};

/// Records the export, and writes it in one step to `path` unless that is empty.
Future<Export> exportBatch(Workspace &workspace, BatchId batch, ExportFormat format, const QString &path,
                           std::stop_token stop = {});

} // namespace countersign::review
