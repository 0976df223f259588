#pragma once

#include "core/payments/Batch.h"
#include "core/payments/Exchange.h"

/// What the finance agent is given, and what it hands back.
namespace countersign {

struct AssessmentWork {
    /// Lines held as model_unavailable, and with them the rejected lines that have no advice yet.
    QList<PaymentRecord> payments;
    /// Free-text lines that code could not read.
    QList<UnreadableRow> unreadLines;
    /// What a line that the model reads takes if it names none.
    QDate date;
    Currency currency;
};

struct Assessment {
    PaymentId payment = 0;
    bool agrees = false;
    Advice advice;
};

struct LineReading {
    /// With the `line` of its UnreadableRow.
    Payment payment;
    Advice advice;
};

struct AgentResults {
    QList<Assessment> assessments;
    QList<LineReading> readings;
    QList<Exchange> exchanges;
};

struct PaymentPage {
    QList<PaymentRecord> payments;
    qint64 total = 0;
};

} // namespace countersign
