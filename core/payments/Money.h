#pragma once

#include "core/base/Int128.h"
#include "core/base/Message.h"
#include "core/payments/Currency.h"

#include <QList>
#include <QLocale>

namespace countersign {

/// An exact amount. Outgoing money is positive and credits are negative.
struct Money {
    /// The largest single amount: fifteen digits, which is what a JSON number carries exactly.
    static constexpr qint64 maxMinorUnits = 999'999'999'999'999;

    qint64 minorUnits = 0;
    Currency currency;

    /// Reads the form that toDecimal() writes. Empty if it is malformed, too large, or finer than the
    /// currency's smallest unit.
    static std::optional<Money> fromDecimal(QStringView text, Currency currency);

    /// "1234.50", for JSON and files.
    QString toDecimal() const;
    /// "1,234.50" with the locale's separators, for tables.
    QString toLocalised(const QLocale &locale = {}) const;
    /// "$1,234.50" or "CHF 1,234.50", for sentences in the record.
    QString toProse() const;

    operator Message::Argument() const { return Message::Amount{toDecimal(), currency.code()}; }

    bool operator==(const Money &) const = default;
};

/// Amounts of one currency added up, in twice the bits, so that no ledger can overflow it.
struct Sum {
    Sum(const Money &amount = {}) : minorUnits(amount.minorUnits), currency(amount.currency) {}

    Int128 minorUnits;
    Currency currency;

    /// For sums within one file, which intake keeps within an amount's bits.
    Money withinOneFile() const { return {qint64(minorUnits), currency}; }

    /// As those of Money.
    QString toDecimal() const;
    QString toLocalised(const QLocale &locale = {}) const;
    QString toProse() const;

    operator Message::Argument() const { return Message::Amount{toDecimal(), currency.code()}; }

    bool operator==(const Sum &) const = default;
};

/// For formats that want a JSON number. With at most fifteen digits, it prints as the exact amount.
Json amountAsNumber(const Sum &amount);

/// Sums, one for each currency.
class Totals
{
public:
    void add(const Sum &amount);

    /// In order of currency code.
    const QList<Sum> &sums() const { return m_sums; }
    /// "€20.00 + $500.00", or an empty string for no sums.
    QString toProse() const;

    bool operator==(const Totals &) const = default;

private:
    QList<Sum> m_sums;
};

} // namespace countersign
