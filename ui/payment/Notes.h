#pragma once

#include "core/review/browsing/Browsing.h"
#include "ui/context/ScreenContext.h"

namespace countersign::ui {

/// Asks for a note, and records it on each of the payments.
void askForNote(ScreenContext &context, QWidget *parent, const QList<PaymentRecord> &records);

/// A step of a trail, with its time and its actor.
QLayout *lineOf(const Step &step);
/// A step that is a note, with who wrote it and when.
QWidget *noteCard(const Step &step);

} // namespace countersign::ui
