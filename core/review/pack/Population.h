#pragma once

#include "core/ledger/records/LineEvents.h"
#include "core/reports/AuditPack.h"

namespace countersign::review {

/// What the review made of a payment.
enum class Passage { Passed, Cleared, Overruled, Rejected, Held };
/// Where its money is.
enum class Whereabouts {
    Stopped,
    Held,
    PaidUnapproved,
    Unreleased,
    Awaited,
    Booked,
    Paid,
    CameBack,
    Contradicted
};

/// As the table of payments spells them.
QString nameOf(Passage passage);
QString nameOf(Whereabouts whereabouts);
QString titleOf(Passage passage);
QString titleOf(Whereabouts whereabouts);

struct PackLine {
    LogEntry entry;
    Passage passage = Passage::Held;
    Whereabouts whereabouts = Whereabouts::Held;
    /// Its decisions and notes.
    QList<Event> words;
};

/// Reads a pack's payments some at a time.
class PackLines
{
public:
    PackLines(ledger::Ledger &ledger, QList<PaymentId> ids) : m_ledger(ledger), m_ids(std::move(ids)) {}

    /// Empty after the last.
    Result<QList<PackLine>> next();
    int percentRead() const { return int(100 * m_read / std::max<qsizetype>(1, m_ids.size())); }

    /// The table of payments, without rows.
    static reports::PackTable emptyTable();
    static QList<reports::SheetRow> rowsOf(const QList<PackLine> &lines);

private:
    ledger::Ledger &m_ledger;
    QList<PaymentId> m_ids;
    qsizetype m_read = 0;
};

/// What a pack's payments add up to.
struct Population {
    Period period;
    /// In order.
    QList<PaymentId> ids;
    /// From the period's start or the first review, to its end or the last decision. What was done to
    /// vendors, the policy and the members in this time belongs in the pack.
    QDateTime start;
    QDateTime end;

    reports::TallyByCurrency all;
    QMap<Passage, reports::TallyByCurrency> byPassage;
    QMap<Whereabouts, reports::TallyByCurrency> byWhereabouts;
    QMap<Cause, reports::TallyByCurrency> stoppedByCause;
    QMap<BatchId, reports::TallyByCurrency> byBatch;
    QMap<qint64, reports::TallyByCurrency> byRelease;
    QList<PaymentRecord> toOtherAccounts;
    reports::PackTable decisions;
    reports::PackTable notes;

    Population(const Period &days, QList<PaymentId> payments);

    void count(const PackLine &line);
    void extendTo(const QDateTime &time);
    bool spans(const QDateTime &time) const { return time >= start && time <= end; }
    bool has(PaymentId id) const { return std::ranges::binary_search(ids, id); }
};

} // namespace countersign::review
