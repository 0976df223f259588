#pragma once

#include "core/base/JsonFwd.h"
#include "core/payments/Batch.h"

#include <QSet>

namespace countersign::agents {

/// Makes text fit to send to a model: bank accounts and cards are masked to their last four characters
/// wherever they stand, and length is capped. Everything that an agent sends about a payment goes through
/// here.
class Redactor
{
public:
    static constexpr qsizetype usualLength = 500;
    /// The accounts of these payments are found in any spelling, and their references are taken for no
    /// account.
    void learnAccounts(const QList<PaymentRecord> &records);
    void learnAccount(const BankAccount &account);

    /// Any long number may be an account or a card, unless it is a date, a sum or an invoice's number.
    QString text(const QString &text, qsizetype longest = usualLength) const;
    static QString masked(const BankAccount &account);
    /// What each mask in `shown`, which text() made of `original`, stands for. By the mask.
    static QMultiHash<QString, QString> unmasked(const QString &shown, const QString &original);
    /// A long number is expected here, so only one with the shape or the label of an account or a card is
    /// masked.
    QString reference(const QString &text) const;

    /// The payment's id and own fields. Empty ones are left out, but for the memo.
    Json payment(const PaymentRecord &record) const;
    /// The same, with its status and the findings that it has.
    Json standing(const PaymentRecord &record) const;

private:
    QString withoutPlainAccounts(const QString &text, qsizetype longest) const;
    QString withoutKnownAccounts(const QString &text) const;

    /// Letters and digits only, in upper case.
    QSet<QString> m_accounts;
    QSet<QString> m_references;
};

} // namespace countersign::agents
