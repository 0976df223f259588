#pragma once

#include "core/payments/Payment.h"

#include <QDateTime>

namespace countersign {

/// One history file in the ledger.
struct Import {
    ImportId id = 0;
    QString name;
    QString sourceSha256;
    QDateTime importedAt;
    QString importedBy;
    int added = 0;
    int alreadyLoaded = 0;
    int unreadable = 0;
    bool undone = false;
};

} // namespace countersign
