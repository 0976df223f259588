#pragma once

#include "core/matching/KnownPayments.h"

namespace countersign::matching {

/// Which payments a line is compared with.
enum class Scope {
    Earlier,    ///< All history, and the lines that were stored before it.
    Everything, ///< Later lines too: for a line that comes to life after they were checked.
    AtTheTime,  ///< Only what was stored before it: to replay a past batch.
    ByDate,     ///< What was paid before it: to look through history.
};

struct Viewpoint {
    /// All that has been paid or approved is known.
    static Viewpoint ofToday() { return {Scope::ByDate}; }

    Scope scope = Scope::Earlier;
    BatchId batch = 0;
    /// The lowest id among the batch's lines.
    PaymentId firstLine = 0;

    /// Whether `other` is live, and could be the original of `line`.
    bool comesBefore(const Indexed &other, const Indexed &line) const
    {
        if (other.entry == line.entry || !other.isLive())
            return false;
        if (scope == Scope::ByDate)
            return std::pair(other->date, other.id()) < std::pair(line->date, line.id());
        const bool isHistory = other.batch() == 0 || *other.standing == Standing::PaidAnyway;
        return scope == Scope::Everything || other.id() < line.id() || (scope == Scope::Earlier && isHistory);
    }

    /// Whether it teaches what is usual: only history and approved payments of earlier batches do.
    bool isKnown(const Indexed &payment) const { return payment.isTrusted() && isEarlier(payment); }

    /// Of two sightings of one payment, only one may have the account.
    bool teachesAccount(const Indexed &payment) const
    {
        return *payment.standing != Standing::Held && *payment.standing != Standing::Void &&
               isEarlier(payment);
    }

    /// History shows that money left, but the row vouches for nothing: it has rung an alarm, say, or no
    /// second person has agreed to its import.
    bool isPaidInDoubt(const Indexed &payment) const
    {
        return payment.batch() == 0 && payment->amount > 0 && *payment.standing == Standing::Held &&
               isEarlier(payment);
    }

    bool isEarlier(const Indexed &payment) const
    {
        if (scope == Scope::AtTheTime)
            return payment.id() < firstLine;
        return scope == Scope::ByDate || payment.batch() < batch;
    }
};

} // namespace countersign::matching
