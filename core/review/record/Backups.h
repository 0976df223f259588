#pragma once

#include "core/payments/Proposal.h"
#include "core/review/record/Integrity.h"

namespace countersign::review {

/// Writes a consistent copy of the workspace, even while others work in it. The copy is verified before it
/// takes its name, replaces only an older backup of this workspace, and releases nothing until it is
/// restored.
Future<void> backUp(Workspace &workspace, const QString &path, std::stop_token stop = {});

struct Restoration {
    /// With the event that records it.
    Verification record;
    /// Where the workspace that was there is now. Empty if there was none.
    QString setAside;
    /// What the backup does not know.
    QStringList warnings;
    /// Under four eyes nothing else has happened then.
    Proposed proposed;
};

/// Verifies a backup and puts a copy of it in the workspace's place, which nobody may have open. Lines that
/// the old workspace shows as released are held, and those that the backup lacks become history. It blocks,
/// so keep it off the window's thread.
Result<Restoration> restoreBackup(const QString &backup, const Workspace::Options &workspace);

} // namespace countersign::review
