#pragma once

#include "ui/context/Commands.h"

class QWidget;

namespace countersign::ui {

/// What a workspace with no batches shows: the three ways to begin.
QWidget *welcome(const Commands &commands);

} // namespace countersign::ui
