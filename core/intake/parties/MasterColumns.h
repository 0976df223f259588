#pragma once

#include "core/base/Result.h"

#include <QMap>

namespace countersign::intake {

/// The fields of a master that can be given a column: those of masterFields, "account" and "bank".
QStringList masterFieldNames();

/// Which columns of a vendor master or a staff list hold what. Columns are counted from 0.
struct MasterColumns {
    /// From the usual headers in English, German, French, Spanish and Dutch, and SAP's own.
    static MasterColumns inHeader(const QStringList &header);

    /// Each is a header's text, a number counted from 1, or empty for no column.
    Result<void> choose(const QMap<QString, QString> &chosen, const QStringList &header);

    bool has(const QString &field) const { return !byField.value(field).isEmpty(); }

    /// A name may be in two parts, and a row may have several IBANs.
    QMap<QString, QList<int>> byField;
    /// An account's number, for a row that has no IBAN.
    int domesticAccount = -1;
    /// For a row that has no company's name.
    QList<int> personsName;
    /// A header such as "Account No." may as well mean our number with the vendor.
    bool isAccountInDoubt = false;
};

} // namespace countersign::intake
