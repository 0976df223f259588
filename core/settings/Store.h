#pragma once

#include "core/base/Result.h"

#include <QSettings>

namespace countersign::settings {

/// One of the user's files of settings, the same for the window and the command line.
class Store : public QSettings
{
public:
    explicit Store(const QString &name = QStringLiteral("models"));

    /// Writes the changes now.
    Result<void> commit();
};

} // namespace countersign::settings
