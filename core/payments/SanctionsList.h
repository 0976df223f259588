#pragma once

#include "core/base/Message.h"
#include "core/payments/Payee.h"

#include <QDateTime>

namespace countersign {

/// One name of a list's entry. What the list does not say is empty.
struct ListedName {
    QString name;
    /// The list and the entry's id, such as "OFAC SDN, entry 173".
    QString listing;
    QString programme;
    QString type;
    QString country;
    /// The entry's first name, if this is an alias.
    QString mainName;
    /// Of all that the list says of the entry.
    QString digest;
};

struct SanctionsList {
    /// "OFAC SDN", "UN consolidated list" and the like, or the name of the user's own file.
    QString title;
    QString fileName;
    int names = 0;
    QDateTime importedAt;
    QString importedBy;
    /// The day that the list gives for itself. Null if it gives none.
    QDate date;

    /// Empty unless its publisher will have changed it since.
    Message warningOfAge(QDate today) const;
};

/// An officer's word that a payee is not the party of one entry.
struct ClearedHit {
    Payee payee;
    /// It changes with the entry.
    QString entry;
};

/// The form in which the ledger keeps a list: a line for each name.
QByteArray packNames(const QList<ListedName> &names);
QList<ListedName> unpackNames(const QByteArray &bytes);
/// Those that the earlier of two packed editions has, and the later lacks.
QList<ListedName> namesDropped(const QByteArray &earlier, const QByteArray &later);

} // namespace countersign
