#pragma once

#include "core/matching/Viewpoint.h"

#include <QHash>
#include <QMap>
#include <QSet>

namespace countersign::matching {

/// The payments to one family of vendors.
class VendorHistory
{
public:
    struct Amounts {
        int count = 0;
        Indexed largest;
    };

    struct Numbered {
        Indexed payment;
        IndexNumber number;
    };

    VendorHistory(std::span<const VendorSlice> slices, const Viewpoint &viewpoint);

    /// Every payment that stands, the batch's own lines included, in order of block.
    const std::vector<Indexed> &payments() const { return m_payments; }
    /// The numbers that they have besides their references.
    const std::vector<Numbered> &numbers() const { return m_numbers; }
    /// The latest known outgoing payment to the line's own vendor, in any currency.
    const std::optional<Indexed> &lastPaidBefore(const Indexed &line) const
    {
        return pastOf(*line.vendor).last;
    }
    /// Of the known outgoing payments to that vendor, in the line's currency.
    Amounts amountsBefore(const Indexed &line) const
    {
        return pastOf(*line.vendor).amounts.value(line->currency);
    }

private:
    struct Past {
        QMap<Currency, Amounts> amounts;
        std::optional<Indexed> last;
    };

    const Past &pastOf(const IndexVendor &vendor) const;

    Viewpoint m_viewpoint;
    std::vector<Indexed> m_payments;
    std::vector<Numbered> m_numbers;
    /// Few lines ask. One thread has each history to itself.
    mutable std::map<std::pair<VendorId, quint64>, Past> m_pasts;
};

} // namespace countersign::matching
