#pragma once

#include "core/payments/Batch.h"
#include "core/payments/Period.h"

/// Figures about the reviewed payments that the audit log counts. Imported history is not among them.
namespace countersign {

enum class Grain { Day, Week, Month, Year };

struct VerdictCounts {
    Period period;
    int approved = 0;
    int held = 0;
    int rejected = 0;

    bool operator==(const VerdictCounts &) const = default;
};

/// A vendor or a label, in one currency.
struct Ranked {
    QString name;
    Sum total;
    int payments = 0;
    int rejected = 0;

    bool operator==(const Ranked &) const = default;
};

/// What became of a payment that a check stopped.
enum class Response {
    Agreed,    ///< An officer rejected it, or has let the check's own rejection stand.
    Disagreed, ///< An officer approved it.
    Waiting,   ///< It is still held.
};

struct CheckRecord {
    /// With fewer decisions than this, a low share may be chance.
    static constexpr int decisionsToJudge = 10;
    static constexpr int noisyBelowPercent = 20;

    FindingKind kind = FindingKind::Duplicate;
    /// Also those that another check rejected, on which no officer had a say.
    int flagged = 0;
    int agreed = 0;
    int disagreed = 0;
    int waiting = 0;

    /// Rounded down. Empty while nothing is decided.
    std::optional<int> agreementPercent() const;
    bool isNoisy() const;
    bool operator==(const CheckRecord &) const = default;
};

/// How an officer's decision bears on the finance agent's advice.
enum class AgentOutcome {
    Agreed,
    Disagreed,
    CaughtAlone, ///< It objected where no check did, and an officer rejected the payment.
};

struct AgentRecord {
    int assessed = 0;
    /// Of the payments that it would have approved or rejected, or objected to, and that an officer has
    /// decided.
    int agreed = 0;
    int disagreed = 0;
    Tally caughtAlone;
    /// Of all agents, for the batches that have a payment in the period.
    qint64 inputTokens = 0;
    qint64 outputTokens = 0;

    bool isEmpty() const { return assessed == 0 && inputTokens == 0; }
};

struct Overview {
    static constexpr int mostRanked = 10;

    Period period;
    Tally checked;
    Tally approved;
    /// Rejected, and not paid.
    Tally stopped;
    Tally paidAnyway;
    /// Approved, but turned down by the bank or returned.
    Tally cameBack;
    /// Of duplicates that had been paid.
    Tally recovered;
    Tally held;
    /// The one with the most payments first.
    QList<Currency> currencies;
    Grain grain = Grain::Day;
    /// Oldest first, from the first payment to the last.
    QList<VerdictCounts> verdicts;
    /// The top ones of each currency, by currency and then by total.
    QList<Ranked> vendors;
    QList<Ranked> labels;
    /// The noisy ones first, and then those that flagged the most.
    QList<CheckRecord> checks;
    AgentRecord agent;
};

/// The payments behind one figure. Each part that is set narrows it.
struct Slice {
    Period period;
    std::optional<Status> status;
    std::optional<Currency> currency;
    std::optional<QString> vendor;
    std::optional<QString> label;
    std::optional<FindingKind> check;
    /// Only with `check`.
    std::optional<Response> response;
    std::optional<AgentOutcome> agent;
    bool onlyUnpaid = false;
};

} // namespace countersign
