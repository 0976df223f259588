#pragma once

#include "core/intake/common/Preview.h"
#include "core/payments/SanctionsList.h"

namespace countersign::intake {

struct ListedNames {
    /// The same for each edition of one list.
    QString title;
    QList<ListedName> names;
};

/// Reads OFAC's sdn.csv or alt.csv, the UN's consolidated XML, or a table of the user's own with one name a
/// row. The kind is told by content.
Result<ListedNames> readSanctionsList(const Source &source);

/// The form in which the ledger keeps a list: a line for each name.
QByteArray packNames(const QList<ListedName> &names);
QList<ListedName> unpackNames(const QByteArray &bytes);

/// Those that the earlier of two packed editions has, and the later lacks.
QList<ListedName> namesDropped(const QByteArray &earlier, const QByteArray &later);

} // namespace countersign::intake
