#pragma once

#include "core/intake/SourceCells.h"
#include "core/payments/Batch.h"
#include "core/payments/Exchange.h"
#include "core/payments/Remark.h"

namespace countersign {

/// Lines of free text that code could not read.
struct ReadingWork {
    QList<UnreadableRow> lines;
    /// What a payment takes if its line names none.
    QDate date;
    Currency currency;
};

/// What the finance agent is to assess.
struct AssessmentWork {
    /// Each list is one vendor's.
    QList<QList<PaymentRecord>> linesByVendor;
    /// What their rows have besides the fields.
    QHash<PaymentId, intake::SourceRow> rows;
    QString guidance;
};

struct Assessment {
    PaymentId payment = 0;
    Advice advice;
    /// Of an objection.
    Severity severity = Severity::Medium;
    /// The payments that it rests on. The model was shown each of them.
    QList<PaymentId> restsOn;
};

struct AgentResults {
    QList<Assessment> assessments;
    /// Each with the `line` of its UnreadableRow.
    QList<Payment> readings;
    /// Lines that hold no payment, with the agent's `advice`.
    QList<UnreadableRow> explained;
    QList<Exchange> exchanges;
};

struct PaymentPage {
    QList<PaymentRecord> payments;
    qint64 total = 0;
    QList<Remark> remarks;
};

} // namespace countersign
