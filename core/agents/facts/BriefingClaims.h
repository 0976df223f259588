#pragma once

#include "core/payments/PeriodLog.h"

namespace countersign::agents {

/// What one sentence of a briefing says that it is about.
struct BriefingSubject {
    std::optional<Tally> group;
    QList<PaymentRecord> payments;
    Period period;
};

/// The first number in the sentence that is not true of its subject in its role: as an id, a date, a sum with
/// its currency, or a count. Empty if there is none.
QString untrueNumberIn(QString sentence, const BriefingSubject &subject);

} // namespace countersign::agents
