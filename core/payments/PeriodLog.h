#pragma once

#include "core/payments/Batch.h"
#include "core/payments/Briefing.h"
#include "core/payments/Cause.h"
#include "core/payments/Period.h"

namespace countersign {

/// One line of the audit log.
struct LogEntry {
    PaymentRecord record;
    /// When it got its present status. A corrected file that carries the status over does not change this.
    QDateTime decidedAt;
    /// Only for a rejected line.
    std::optional<Cause> cause;
};

enum class LogOrder { Payment, Decided, Date, Vendor, Amount, Reference, Account, Status, DecidedBy };

/// Each part that is set narrows it.
struct LogFilter {
    std::optional<Status> status;
    std::optional<Cause> cause;
    std::optional<FindingKind> finding;
    /// Part of the vendor, reference, memo, reason, officer or account, in any letter case.
    QString text;
    /// The text as a decimal such as "1234.50", if it is an amount.
    QString amount;

    bool operator==(const LogFilter &) const = default;
};

struct LogQuery {
    Period period{.by = DateOf::Verdict};
    /// Only this batch and those that it replaced, unless it is zero.
    BatchId run = 0;
    LogFilter filter;
    LogOrder order = LogOrder::Payment;
    bool isDescending = false;

    bool operator==(const LogQuery &) const = default;
};

/// The audit log across batches. Its figures are those of the whole period, whatever the filter.
struct PeriodLog {
    LogQuery query;
    Tally checked;
    Tally approved;
    Tally held;
    /// Rejected, and not paid.
    Tally stopped;
    Tally paidAnyway;
    /// In order of id.
    QList<LogEntry> stoppedLines;
    QList<LogEntry> paidAnywayLines;
    QList<BatchId> batches;
    Briefing briefing;

    /// The lines that the filter leaves, in the query's order, and their sum.
    QList<PaymentId> ids;
    Tally shown;

    Tally stoppedFor(Cause cause) const;
    /// What code says where no model has, in the user's language.
    QString countsInWords() const;
};

} // namespace countersign
