#pragma once

#include "core/payments/Batch.h"
#include "ui/widgets/Parts.h"

/// The reasons that an officer gives again and again. They are this officer's own, as the window's layout is.
namespace countersign::ui {

/// What a case is chiefly about, gravest first. Each has reasons of its own.
enum class ReasonTopic { Sanctions, Account, Duplicate, Invoice, Other };

/// Other, unless all of the payments are about the same.
ReasonTopic reasonTopicOf(const QList<PaymentRecord> &payments);

/// At most nine, since a digit picks each.
QStringList savedReasons(ReasonTopic topic, Status verdict);

void editSavedReasons(QWidget *parent, ReasonTopic topic, const Action &saved);

} // namespace countersign::ui
