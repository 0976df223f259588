#pragma once

#include "core/payments/LedgerAnswer.h"
#include "ui/desk/Desk.h"

namespace countersign::ui {

/// An answer: its query, its table and, where one fits, a chart. A row with a payment_id opens that payment.
QWidget *answerView(Desk &desk, const QString &question, const LedgerAnswer &answer);

/// SQL, to read and to copy.
QWidget *queryView(const QString &heading, const QString &sql);

} // namespace countersign::ui
