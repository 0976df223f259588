#pragma once

#include "core/ledger/Ledger.h"
#include "core/ledger/events/Bodies.h"

namespace countersign::ledger {

/// What the gate needs to know of each line, as of the last event that it has followed.
class LineStories
{
public:
    struct Story {
        BatchId batch = 0;
        /// That of its first self, whose bringer counts.
        BatchId firstBatch = 0;
        ImportId paidIn = 0;
        BankWord bank;
        bool isReviewed = false;
        bool hasCallForSecondPerson = false;
        /// Under four eyes, from its first such call until it is approved.
        bool needsSecondPerson = false;
        bool isRejected = false;
        bool isReleased = false;
        bool isReturned = false;
    };

    static Result<LineStories> start(Database &database);

    void follow(const Event &event, const Body &body, bool hasFourEyes);

    Story of(PaymentId id) const { return m_stories.value(id); }
    /// The same row in the batch that its own replaced. Blank if there is none.
    Story ofEarlierSelf(PaymentId id) const { return of(m_earlierSelves.value(id)); }
    QString bringerOf(const Story &line) const { return m_batches.value(line.firstBatch).broughtBy; }
    QString firstBringerOf(BatchId batch) const { return m_batches.value(batch).firstBroughtBy; }

    /// Whether this officer had approved the line, and had seen all of these findings.
    bool wasApprovedAs(PaymentId id, const Verdict &verdict) const;
    /// Whether a replacement exists if one was named, and has all that had been released as released.
    bool wasWithdrawnWhole(BatchId batch) const;
    /// Fails with ErrorCode::Mismatch if there are payments that no event brought in.
    Result<void> requireNoOtherRows(Database &database) const;

private:
    struct BatchStory {
        QString broughtBy;
        QString firstBroughtBy;
        BatchId replacedBy = 0;
        /// Its lines that have left, and that have neither come back nor been carried over.
        qint64 released = 0;
    };

    struct Seen {
        /// Empty unless it stands approved by one.
        QString officer;
        QList<size_t> findings;
    };

    void bring(const SealedRows &rows);
    void takeVerdict(PaymentId id, const Verdict &verdict, bool isDecision, bool hasFourEyes);

    QHash<PaymentId, Story> m_stories;
    /// Only for lines that have been stopped or decided.
    QHash<PaymentId, Seen> m_seen;
    QHash<PaymentId, PaymentId> m_earlierSelves;
    QHash<BatchId, BatchStory> m_batches;
    PaymentId m_lastId = 0;
    qint64 m_rowsBrought = 0;
};

} // namespace countersign::ledger
