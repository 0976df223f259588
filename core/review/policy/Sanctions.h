#pragma once

#include "core/intake/Reading.h"
#include "core/payments/Proposal.h"
#include "core/payments/SanctionsList.h"
#include "core/payments/Vendor.h"
#include "core/review/workspace/Workspace.h"

namespace countersign::review {

struct ListImport {
    QList<SanctionsList> lists;
    /// The vendors of the register that these lists have.
    QList<RegisterFinding> hits;
    /// Lines that had not left, and are held for them.
    int newlyHeld = 0;
    QStringList warnings;
    QList<Proposal> proposed;
};

/// Loads the lists, all or none, and screens the register and each line that has not left. A list replaces
/// its earlier edition, which is the one with its title whose names it has mostly kept. Under four eyes, new
/// names count at once, and taking any off is only proposed.
Future<ListImport> importSanctions(Workspace &workspace, const QList<intake::Source> &sources);

Future<Proposed> removeSanctionsList(Workspace &workspace, const QString &title, const QString &reason);

/// Remembers the payment's matches as false, each for its party and its entry, until the entry changes. It
/// decides nothing.
Future<Proposed> clearHits(Workspace &workspace, PaymentId payment, const QString &reason);

/// The lists in force.
Future<QList<SanctionsList>> listSanctions(Workspace &workspace);

namespace acts {
Result<Proposed> shortenList(Session &session, const Json &edition, const QByteArray &packedNames,
                             const QString &why);
} // namespace acts

} // namespace countersign::review
