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

/// A row of imported history that could not be read, and may show a payment all the same.
struct UnreadRow {
    QString fileName;
    int line = 0;
    /// Its cells, with " | " between them.
    QString text;
};

} // namespace countersign
