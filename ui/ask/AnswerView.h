#pragma once

#include "core/payments/LedgerAnswer.h"
#include "ui/context/ScreenContext.h"

namespace countersign::ui {

/// An answer: its query, its table and, where one fits, a chart. A row with a payment_id opens that payment.
QWidget *answerView(ScreenContext &context, const QString &question, const LedgerAnswer &answer);

/// SQL, to read and to copy.
QWidget *queryView(const QString &heading, const QString &sql);

} // namespace countersign::ui
