#pragma once

#include <QString>

namespace countersign {

/// Where a payment goes: an IBAN, a bank's code with a number, or whatever else a file gives.
class BankAccount
{
public:
    BankAccount() = default;
    explicit BankAccount(QString written) : m_written(std::move(written)) {}

    /// `bank` is a routing number, a sort code or the like, and may be empty.
    static BankAccount at(const QString &bank, const QString &number);

    bool isEmpty() const { return m_written.isEmpty(); }
    /// As its file wrote it. A bank's code and a number are "bank/number".
    const QString &text() const { return m_written; }
    /// Equal for spellings of one account. Empty for none, and for "N/A" and the like.
    QString key() const;

    bool isIban() const;
    /// An IBAN's, or those of a US routing number. Other accounts have none that could be wrong.
    bool hasWrongCheckDigits() const;

    bool operator==(const BankAccount &) const = default;

private:
    QString m_written;
};

} // namespace countersign
