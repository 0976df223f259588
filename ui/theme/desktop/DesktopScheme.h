#pragma once

#include <functional>

class QObject;

namespace countersign::ui {

/// Tells whether the desktop wants dark windows, now or soon, and at each change while `owner` lives. Qt 6.4
/// cannot. A desktop that does not say leads to no call.
void followDesktopScheme(QObject *owner, const std::function<void(bool isDark)> &report);

} // namespace countersign::ui
