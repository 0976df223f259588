#pragma once

#include <QCoreApplication>
#include <QString>

namespace countersign {

using namespace Qt::StringLiterals;

/// The translation context for code that is not in a QObject: `Tr::tr("...")`.
/// Text that goes into the ledger is a record, and stays in English.
struct Tr {
    Q_DECLARE_TR_FUNCTIONS(countersign::Tr)
};

} // namespace countersign
