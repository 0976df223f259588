#pragma once

#include "ui/theme/Theme.h"

#include <QIcon>

namespace countersign::ui {

/// One of those that resources/icons/Icons.cmake lists. It takes its colour from the theme as it is painted.
QIcon icon(const QString &name, Tone tone = Tone::Neutral);

/// The name of the icon that goes with a tone, so that colour never carries a meaning alone.
QString iconNameOf(Tone tone);

QIcon applicationIcon();

} // namespace countersign::ui
