#pragma once

#include "core/intake/parties/PlainTable.h"
#include "core/intake/sanctions/ListedNames.h"

namespace countersign::intake {

/// OFAC's CSV files, any table with a column of names, or one name a line.
Result<ListedNames> readTableList(const PlainTable &table, const QString &fileName);

/// The EU's CSV has stray quotes, which would make a common parser join its rows.
Result<PlainTable> splitEuList(const QString &text);

} // namespace countersign::intake
