#pragma once

#include "core/checks/common/Line.h"

#include <QHash>

namespace countersign::checks {

/// One wrong letter makes a known vendor a new one, whose account would then be no change.
class LookAlikeVendors
{
public:
    LookAlikeVendors(std::span<const VendorSlice> slices, const Viewpoint &viewpoint);

    /// account_changed, for a new vendor that is one typo from a known one and has another account.
    std::optional<Finding> check(const Indexed &line) const;

private:
    struct Word {
        QString text;
        quint64 family;
    };

    /// The family's last known payment to an account, unless any of them went to the line's.
    std::optional<Indexed> paidElsewhere(quint64 family, const Indexed &line) const;

    const Viewpoint &m_viewpoint;
    /// Of the known vendors, by family.
    QHash<quint64, std::vector<VendorSlice>> m_slices;
    /// The words of their names that could take a typo, by the rest of the name.
    QMultiHash<QString, Word> m_words;
};

} // namespace countersign::checks
