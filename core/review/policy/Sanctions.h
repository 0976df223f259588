#pragma once

#include "core/intake/Reading.h"
#include "core/payments/Proposal.h"
#include "core/payments/SanctionsList.h"
#include "core/review/workspace/Workspace.h"

namespace countersign::review {

struct ListImport {
    QList<SanctionsList> lists;
    QList<Proposal> proposed;
};

/// Loads OFAC's CSV files, the UN's XML or a block list of the user's own, all or none, and returns them.
/// Each replaces the earlier list of its title.
/// Under four eyes, new names count at once, and taking any off is only proposed.
Future<ListImport> importSanctions(Workspace &workspace, const QList<intake::Source> &sources);

/// The lists in force.
Future<QList<SanctionsList>> listSanctions(Workspace &workspace);

namespace acts {
Result<Proposed> shortenList(Session &session, const Json &edition, const QByteArray &packedNames,
                             const QString &why);
} // namespace acts

} // namespace countersign::review
