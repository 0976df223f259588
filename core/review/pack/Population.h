#pragma once

#include "core/ledger/records/LineEvents.h"
#include "core/reports/AuditPack.h"

#include <QSet>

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
    static Result<PackLines> of(ledger::Ledger &ledger, const QList<PaymentId> &ids);

    /// Empty after the last.
    Result<QList<PackLine>> next();
    int percentRead() const { return int(100 * m_read / std::max<qsizetype>(1, m_ids.size())); }

    /// The table of payments, without rows.
    static reports::PackTable emptyTable();
    static QList<reports::SheetRow> rowsOf(const QList<PackLine> &lines);

private:
    PackLines(ledger::Ledger &ledger, QList<PaymentId> ids) : m_ledger(ledger), m_ids(std::move(ids)) {}

    ledger::Ledger &m_ledger;
    QList<PaymentId> m_ids;
    /// Imported history can show that too, without being the bank's word.
    QSet<PaymentId> m_paidOtherwise;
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
    /// Those under which they were reviewed and decided.
    QSet<int> policyVersions;
    reports::PackTable decisions;
    reports::PackTable notes;

    Population(const Period &days, QList<PaymentId> payments);

    void count(const PackLine &line);
    /// Adds the decisions and notes on lines of the period that a correction dropped, or that were withdrawn.
    Result<void> addWordsOnLinesTakenBack(ledger::Ledger &ledger);
    void extendTo(const QDateTime &time);
    bool spans(const QDateTime &time) const { return time >= start && time <= end; }
    bool has(PaymentId id) const { return std::ranges::binary_search(ids, id); }

private:
    void addWords(const PaymentRecord &record, const QList<Event> &words);

    QSet<EventId> m_words;
};

} // namespace countersign::review
