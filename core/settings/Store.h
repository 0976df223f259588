#pragma once

#include "core/base/Result.h"

#include <QSettings>

namespace countersign::settings {

/// The user's file of model settings, the same for the window and the command line.
class Store : public QSettings
{
public:
    Store();

    /// Writes the changes now.
    Result<void> commit();
};

} // namespace countersign::settings
