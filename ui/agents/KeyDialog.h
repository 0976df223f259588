#pragma once

#include "core/settings/Keys.h"
#include "ui/context/ScreenContext.h"

namespace countersign::ui {

/// Asks for the keys that are missing, and stores those that are given. A fallback's may be left out. `go` is
/// told whether to use the model, and is never called if the officer cancels.
void askForKeys(ScreenContext &context, const QList<settings::KeyOwner> &missing,
                const settings::KeyOwner &chosen, const std::function<void(bool withModel)> &go);

/// Says so in the banners if one can be kept only until the program ends.
void storeKeys(ScreenContext &context, const QMap<settings::KeyOwner, QString> &keys);

} // namespace countersign::ui
