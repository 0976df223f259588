#pragma once

#include "core/payments/Batch.h"
#include "core/payments/Policy.h"

#include <variant>

/// All that anyone can do to a workspace. Each action holds the facts by which the gate judges it.
namespace countersign::access {

/// A reviewed payment, as it stands before the action.
struct Line {
    PaymentRecord record;
    /// Who brought it first. A corrected file does not make its unchanged lines someone else's.
    QString broughtBy;
};

/// A change of the policy that waits for a second person.
struct Proposal {
    QList<PolicySetting> changes;
    QString proposedBy;
};

struct Decide {
    Status status = Status::Rejected;
    QList<Line> lines;
};

/// `line` is empty for imported history.
struct MarkReturned {
    std::optional<Line> line;
};

struct MakeException {
    Line line;
};

struct ChangePolicy {
    Policy wanted;
    Proposal waiting;
};

struct AcceptRules {
};
struct AddNote {
};
struct ExportBatch {
};
struct ImportHistory {
};
struct ImportSanctions {
};
struct MoveToServer {
};
struct RecheckBatch {
};
struct RecordAdvice {
};
struct ReleaseBatch {
};
struct RestoreBackup {
};
struct ReviewRun {
};
struct RevokeException {
};
struct UndoImport {
};
struct WithdrawBatch {
};

using Action =
    std::variant<AcceptRules, AddNote, ChangePolicy, Decide, ExportBatch, ImportHistory, ImportSanctions,
                 MakeException, MarkReturned, MoveToServer, RecheckBatch, RecordAdvice, ReleaseBatch,
                 RestoreBackup, ReviewRun, RevokeException, UndoImport, WithdrawBatch>;

} // namespace countersign::access
