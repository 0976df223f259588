#pragma once

#include "core/ledger/Ledger.h"
#include "core/payments/StatementEntry.h"

namespace countersign::ledger {

/// What became of one entry of a statement.
enum class Fate : char {
    Repeat = 'r',    ///< An earlier file has it.
    History = 'h',   ///< It is none of the reviewed payments, and nothing is wrong with it.
    Doubted = 'd',   ///< It stops its duplicates, and vouches for nothing.
    Accounted = 'a', ///< It books or returns reviewed payments, which stand for it.
};

/// One entry for several lines of a release.
struct LumpSum {
    qint64 release = 0;
    Money amount;
    QDate date;
    /// It is not the sum of the lines that it names.
    bool isOff = false;
};

/// What the ledger keeps of reconciling one import, for the next one.
struct Reconciled {
    ImportId import = 0;
    QString format;
    /// The dates of its first and its last entry.
    QDate from;
    QDate to;
    QList<Coverage> covers;
    QList<LumpSum> lumps;
    /// Rows of history that vouch for nothing.
    QList<PaymentId> doubted;
    /// The SHA-256 of an attachment with one Fate for each entry, and then a line's end. Empty for a file
    /// that is not the bank's.
    QString fates;
};

Result<void> storeReconciliation(Ledger &ledger, const Reconciled &reconciled);

/// Those of the imports that stand, in their order.
Result<QList<Reconciled>> standingReconciliations(Ledger &ledger);

} // namespace countersign::ledger
