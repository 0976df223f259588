#pragma once

#include <QString>

namespace countersign {

/// The same for all spellings of one vendor's name.
using VendorId = quint64;

/// The party that a line pays. Only matching::resolveVendor() makes one.
struct Vendor {
    VendorId id = 0;
    /// As the line spells it.
    QString name;
    /// The ERP's, if the line has one.
    QString number;
    /// "REDACTED", "Sundry" and the like stand for many payees, so nothing is learnt about them.
    bool isPlaceholder = false;
    /// Equal for names that differ only in letter case, spaces and punctuation.
    quint64 spelling = 0;
    /// Names that share none of these bits have no word that starts or ends alike.
    quint32 wordBits = 0;
};

} // namespace countersign
