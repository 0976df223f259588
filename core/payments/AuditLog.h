#pragma once

#include "core/payments/Batch.h"
#include "core/payments/Briefing.h"

#include <QHash>

namespace countersign {

enum class LogAuthor {
    Ledger,      ///< Rules only.
    Agent,       ///< The summary agent's draft was valid, and agreed with the ledger.
    AgentFailed, ///< The agent never got it right, so the log comes from the ledger alone.
};

/// The spelling in the ledger and in exports.
QString nameOf(LogAuthor author);
LogAuthor logAuthorNamed(QStringView name);

/// What the summary agent adds to a log. Counts, amounts, statuses and reasons always come from the ledger.
struct LogDraft {
    LogAuthor author = LogAuthor::Ledger;
    QString model;
    /// Why the agent failed, for the user.
    Message failure;
    QHash<PaymentId, QString> commentary;
};

struct AuditLog {
    Batch batch;
    LogDraft draft;
    QDateTime generatedAt;
    /// The summary fits its JSON Schema. False while payments are held, since there is no summary yet.
    bool validated = false;
    /// The summary, read back, agrees with the ledger in every count, vendor, amount, memo and status.
    bool reconciled = false;
    /// The policy had four eyes on when the batch was reviewed, and has still.
    bool fourEyes = false;
    /// About all versions of its run. Empty for a batch that does not stand.
    Briefing briefing;
};

} // namespace countersign
