#pragma once

#include "core/base/Message.h"

#include <QList>
#include <QString>

namespace countersign {

/// Where a payment goes: an IBAN, a bank's code with a number, a proxy such as an e-mail address, or whatever
/// else a file gives.
class BankAccount
{
public:
    BankAccount() = default;
    explicit BankAccount(QString written) : m_written(std::move(written)) {}

    /// `bank` is a routing number, a sort code, a BIC or the like, and may be empty.
    static BankAccount at(const QString &bank, const QString &number);

    bool isEmpty() const { return m_written.isEmpty(); }
    /// As its file wrote it. A bank's code and a number are "bank/number".
    const QString &text() const { return m_written; }
    /// Equal for spellings of one account. Empty for none, and for "N/A" and the like.
    QString key() const;

    /// Also equal for a German, British or Irish IBAN and the bank code and number that it is made of. That
    /// is enough to stop a payment, and never to let one pass.
    QString domesticKey() const;
    /// By that key, or because one of the two has the other's number and no bank.
    bool mayBe(const BankAccount &other) const;
    /// The key of its number alone, where that can be told from its bank.
    QString bareNumber() const { return domesticKey().section(u'/', -1); }
    bool isIban() const;
    /// It has the length and the characters of its country's IBANs, whatever its check digits.
    bool hasLayoutOfIban() const;
    /// Without its bank.
    QString number() const { return m_written.section(u'/', -1); }
    /// An IBAN's or a BIC's. Empty if it does not say.
    QString country() const;
    /// An IBAN in capitals and groups of four, and anything else as it was written.
    QString inGroups() const;
    /// Why no bank would take it. Only an IBAN and a US routing number can be told to be wrong.
    Message fault() const;

    bool operator==(const BankAccount &) const = default;

private:
    QString m_written;
};

/// Those in running text, by their layout. Where the text may be misread or mistyped, an O may stand for a
/// zero, and the check digits must be right too.
QList<BankAccount> ibansIn(const QString &text, bool mayBeMisread);
/// The same for text that a person has typed, in any letter case and with any marks between the groups.
QList<BankAccount> ibansTypedIn(const QString &text);

} // namespace countersign
