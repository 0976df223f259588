#pragma once

#include "core/review/workspace/Workspace.h"
#include "core/settings/ModelSettings.h"

namespace countersign::review {

/// How a model fared on an invented run, all of which the checks pass.
struct ModelTrial {
    /// Lines that a careful colleague would stop, and look-alikes that they would not.
    int problems = 0;
    int innocents = 0;
    int caught = 0;
    int falseAlarms = 0;
    int unassessed = 0;
    qint64 inputTokens = 0;
    qint64 outputTokens = 0;

    /// For the user.
    QString summary() const;
};

/// Has the finance agent assess the run of resources/trial, in a workspace that is then thrown away. It sends
/// none of the user's data. Call it on the main thread.
Future<ModelTrial> putModelOnTrial(const settings::ModelSettings &settings, const QString &typedKey = {},
                                   std::stop_token stop = {});

} // namespace countersign::review
