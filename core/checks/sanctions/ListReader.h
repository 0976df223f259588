#pragma once

#include "core/checks/sanctions/Screen.h"
#include "core/intake/Reading.h"

namespace countersign::checks {

struct ListedNames {
    /// The same for each edition of one list.
    QString title;
    QList<ListedName> names;
};

/// Reads OFAC's sdn.csv or alt.csv, the UN's consolidated XML, or a table of the user's own with one name a
/// row. The kind is told by content.
Result<ListedNames> readSanctionsList(const intake::Source &source);

/// The form in which the ledger keeps a list: a line for each name.
QByteArray packNames(const QList<ListedName> &names);
QList<ListedName> unpackNames(const QByteArray &bytes);

} // namespace countersign::checks
