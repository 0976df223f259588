#pragma once

#include "core/matching/Viewpoint.h"

#include <QHash>
#include <QMap>

namespace countersign::matching {

/// All spellings of one vendor, with what is known of it.
class VendorHistory
{
public:
    struct Amounts {
        int count = 0;
        Indexed largest;
    };

    VendorHistory(std::span<const VendorSlice> slices, const Viewpoint &viewpoint);

    /// Every payment that stands, the batch's own lines included, in order of block.
    const std::vector<Indexed> &payments() const { return m_payments; }
    bool isKnown() const { return !m_amounts.isEmpty(); }
    /// Of the known outgoing payments in that currency.
    Amounts amountsIn(Currency currency) const { return m_amounts.value(currency); }
    /// Each known account's hash, with its latest payment.
    const QHash<quint64, Indexed> &accounts() const { return m_accounts; }
    /// The first live payment to each account that is not known.
    const std::vector<Indexed> &unknownAccounts() const { return m_unknownAccounts; }

private:
    void learnAccount(const Indexed &payment, bool known);

    std::vector<Indexed> m_payments;
    QMap<Currency, Amounts> m_amounts;
    QHash<quint64, Indexed> m_accounts;
    std::vector<Indexed> m_unknownAccounts;
};

} // namespace countersign::matching
