#pragma once

#include "core/review/sources/Input.h"

namespace countersign::test {

/// One transfer, as a run orders it or as a statement shows it. Amounts are in euros, and a negative one
/// comes in.
struct Transfer {
    QString id;
    QString name;
    QString amount;
    QString account;
    QString invoice;
    QString day = QStringLiteral("2026-06-01");
    /// Only in a statement: the bank's reference, and further XML for the entry and for its details.
    QString booking;
    QString inEntry;
    QString inDetails;
};

/// Three payments that pass the checks in an empty workspace.
QList<Transfer> usualTransfers();
inline const QString strangersAccount = QStringLiteral("DE89370400440532013000");
inline const QString payersAccount = QStringLiteral("DE24370400440118822300");

/// One group for each day.
review::Input pain001(const QList<Transfer> &transfers, const QString &ultimateCreditor = {});

struct Statement {
    QList<Transfer> entries;
    QString until = QStringLiteral("2026-06-02");
    QString account = payersAccount;
    /// A camt.054, in which the entries are the parts of one booking of this sum.
    QString sumOfParts;
};
review::Input camt(const Statement &statement);

/// `inFile` follows the original's id, and `groups` that element.
review::Input pain002(const QString &message, const QString &inFile, const QString &groups = {});
/// An element such as <TxSts>, and the reason after it.
QString statusElement(const QString &element, const QString &status, const QString &reason = {});

/// The text of each element of this name.
QStringList textsIn(const QByteArray &xml, const QString &element);

} // namespace countersign::test
