#pragma once

#include "core/payments/Payment.h"

namespace countersign {

/// The hashes by which a name and a number are compared. Each is zero where there is no such value.
struct PayeeKeys {
    /// Equal for names that differ only in letter case, accents, punctuation and legal form.
    quint64 name = 0;
    /// The same with "ae" for "ä" and the like, if that makes a difference.
    quint64 speltName = 0;
    /// Equal for names that differ only in letter case, spaces and punctuation.
    quint64 spelling = 0;
    quint64 number = 0;
    /// Names that share none of these bits have no word that starts or ends alike.
    quint32 wordBits = 0;
    /// "REDACTED", "Sundry" and the like stand for many payees, so nothing is learnt about them.
    quint32 isPlaceholder = 0;
};

/// A vendor as a line, a master or an officer names it. matching::VendorResolver says which vendor that is.
struct Payee {
    QString name;
    /// The ERP's, if there is one.
    QString number;

    PayeeKeys keys() const;
    bool operator==(const Payee &) const = default;
};

inline Payee payeeOf(const Payment &payment)
{
    return {payment.vendor, payment.vendorNumber};
}

/// PayeeKeys::number. "V-0101" and "v0101" are one number, and so are "000101" and "101".
quint64 keyOfVendorNumber(const QString &number);

} // namespace countersign
