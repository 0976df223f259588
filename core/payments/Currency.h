#pragma once

#include <QString>

#include <array>
#include <compare>
#include <optional>

namespace countersign {

/// An ISO 4217 currency. The default is the US dollar.
class Currency
{
public:
    constexpr Currency() = default;

    /// Takes the code in any letter case. Empty for a code that ISO 4217 does not list.
    static std::optional<Currency> fromCode(QStringView code);

    QString code() const { return QString::fromLatin1(m_code.data(), m_code.size()); }
    /// Digits after the decimal mark: 2 for USD, 0 for JPY, 3 for KWD.
    int decimals() const { return m_decimals; }
    /// Minor units in one whole unit: 100 for USD.
    qint64 scale() const;
    /// What one whole unit is worth, to within a factor of about two, in millionths of a dollar. It scales a
    /// policy's amounts, and never converts a payment.
    qint64 roughSize() const;

    auto operator<=>(const Currency &) const = default;

private:
    std::array<char, 3> m_code{'U', 'S', 'D'};
    qint8 m_decimals = 2;
};

} // namespace countersign
