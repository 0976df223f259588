#pragma once

#include "core/review/reconciliation/ReleaseProgress.h"
#include "ui/widgets/Stages.h"

namespace countersign::ui {

/// Where a run stands between reading and booking, and the one thing to do next.
struct RunProgress {
    enum NextStep { Decide, Release, AskTheBank, SeeAlarms, Nothing };

    QList<Stage> stages;
    NextStep next = Nothing;
    /// Why that is next.
    QString sentence;
};

RunProgress progressOf(const Batch &batch, const review::RunAlarms &alarms);

} // namespace countersign::ui
