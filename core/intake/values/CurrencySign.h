#pragma once

#include "core/payments/Currency.h"

namespace countersign::intake {

/// A code, sign or word for money: "EUR", "€", "euros". Some, like "$" and "kr", stand for several
/// currencies.
class CurrencySign
{
public:
    static std::optional<CurrencySign> named(QStringView text);

    /// `expected` if the sign can stand for it, or else the sign's usual meaning. "kr" has none.
    std::optional<Currency> meaning(Currency expected) const;
    bool standsForSeveral() const { return !m_others.isEmpty(); }
    /// Whether those who write this sign put commas between thousands.
    bool groupsWithCommas() const { return m_groupsWithCommas; }

    bool operator==(const CurrencySign &) const = default;

private:
    std::optional<Currency> m_usual;
    QStringView m_others;
    bool m_groupsWithCommas = false;
};

} // namespace countersign::intake
