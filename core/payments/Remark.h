#pragma once

#include "core/payments/Payment.h"

namespace countersign {

/// An officer's own words on a payment: a note, or why they rejected it.
struct Remark {
    PaymentId payment = 0;
    QDate date;
    bool isRejection = false;
    QString text;
};

} // namespace countersign
