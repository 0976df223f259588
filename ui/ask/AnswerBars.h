#pragma once

#include "core/payments/LedgerAnswer.h"
#include "ui/overview/BarChart.h"

namespace countersign::ui {

/// A bar for each row, if the table has a few rows that each name something and measure it. Amounts in
/// different currencies share no scale, so they get no chart.
std::optional<Bars> barsFor(const AnswerTable &table);

} // namespace countersign::ui
