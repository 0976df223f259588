#pragma once

#include "core/payments/AuditLog.h"

class QWidget;

namespace countersign::ui {

/// A batch's counts and totals, and how far its log can be trusted.
QWidget *summaryOf(const AuditLog &log);

} // namespace countersign::ui
