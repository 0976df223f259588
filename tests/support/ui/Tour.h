#pragma once

#include "tests/support/ui/Office.h"

namespace countersign::test {

inline const Office::Options onTheDayOfTheTour{.today = {2026, 6, 1}, .testsModels = false};

using Look = std::function<void(QWidget *front)>;

/// Fills the workspace, and shows every page and tab, and the dialogs of a day's work. It reads no text, so
/// it works in any language.
void tour(Office &office, const Look &look);

/// Shows each of its tabs, and closes it.
void lookAtDialog(const Office &office, const std::function<void()> &open, const Look &look);

/// Enough to find the widget that a test complains of.
QString describe(const QWidget *widget);

} // namespace countersign::test
