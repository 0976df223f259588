#pragma once

#include "ui/context/Commands.h"
#include "ui/context/ScreenContext.h"

namespace countersign::ui {

class Agents;

/// What a workspace with no batches shows: how to try it, to set it up, and to begin.
QWidget *welcome(ScreenContext &context, Agents &agents, const Commands &commands);

} // namespace countersign::ui
