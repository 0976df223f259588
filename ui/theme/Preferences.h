#pragma once

#include <QVariant>

namespace countersign::ui {

/// How the officer left the window: theme, sizes, last folder. The file is read once, at the start.
QVariant preference(const QString &key);

/// Saved in the background.
void setPreference(const QString &key, const QVariant &value);

} // namespace countersign::ui
