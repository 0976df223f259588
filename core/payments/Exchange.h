#pragma once

#include "core/payments/Payment.h"

#include <QDateTime>

namespace countersign {

/// One request to a model and its reply, as the ledger keeps it. It never holds a key.
struct Exchange {
    /// "finance", "summary", or in an investigation "leader" or an analyst's name.
    QString agent;
    QString model;
    QString promptVersion;
    /// The payments that it was about.
    QList<PaymentId> payments;
    QString request;
    QString reply;
    qint64 inputTokens = 0;
    qint64 outputTokens = 0;
    /// Set by the ledger.
    QDateTime time;
};

} // namespace countersign
