#pragma once

#include "core/matching/Viewpoint.h"

#include <QHash>
#include <QMap>
#include <QSet>

namespace countersign::matching {

/// All spellings of one vendor, with what is known of it.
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
    bool isKnown() const { return !m_amounts.isEmpty(); }
    /// Of the known outgoing payments in that currency.
    Amounts amountsIn(Currency currency) const { return m_amounts.value(currency); }
    bool knowsAccount(quint64 account) const { return m_accounts.contains(account); }
    /// The latest known payment to any account.
    const std::optional<Indexed> &lastToAnAccount() const { return m_lastToAnAccount; }
    /// The first live payment to each account that is not known.
    const std::vector<Indexed> &unknownAccounts() const { return m_unknownAccounts; }

private:
    void learnAccount(const Indexed &payment, bool known);

    std::vector<Indexed> m_payments;
    QMap<Currency, Amounts> m_amounts;
    std::vector<Numbered> m_numbers;
    QSet<quint64> m_accounts;
    std::optional<Indexed> m_lastToAnAccount;
    std::vector<Indexed> m_unknownAccounts;
};

} // namespace countersign::matching
