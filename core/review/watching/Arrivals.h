#pragma once

#include "core/review/History.h"

namespace countersign::review {

/// What became of a file in a watched folder.
struct Arrival {
    enum Kind {
        Run,
        Statement,
        Known,    ///< The ledger has it, or wrote it.
        Question, ///< It waits for an officer, who has to say how it is read or what it is.
        Unreadable,
    };

    QString path;
    Kind kind = Known;
    /// The question, or the fault.
    QString message;
    BatchSummary batch;
    ImportReport report;
};

/// The stable spelling that scripts see.
QString nameOf(Arrival::Kind kind);

/// Reviews a run, or reconciles one of the bank's files. It asks nothing and releases nothing, and fails only
/// where another try may succeed. It waits for the workspace, so call it in the background.
Result<Arrival> takeArrival(Workspace &workspace, const QString &path, bool withModel);

} // namespace countersign::review
