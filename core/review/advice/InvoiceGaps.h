#pragma once

#include "core/review/invoices/Importing.h"
#include "core/settings/ModelSettings.h"

namespace countersign::review {

/// Has a model propose what code could not read, for each invoice in turn. The proposals are shown, and no
/// check goes by them. With a workspace, they and what was sent are recorded. Call it on the main thread, and
/// see settings/Disclosure.h for what to tell the user first.
Future<QList<ProposedValues>> fillGaps(Workspace *workspace, const settings::ModelSettings &settings,
                                       const QList<InvoiceWithGaps> &invoices, std::stop_token stop = {});

} // namespace countersign::review
