#pragma once

#include "core/base/JsonFwd.h"
#include "core/payments/Batch.h"

#include <QSet>

namespace countersign::agents {

/// Makes text fit to send to a model: bank accounts are masked to their last four characters wherever
/// they stand, and length is capped. Everything that an agent sends about a payment goes through here.
class Redactor
{
public:
    /// The accounts of these payments are found in any spelling. Others are known by their shape (an IBAN,
    /// "routing/account") or by the word before them ("account", "sort code").
    void learnAccounts(const QList<PaymentRecord> &records);

    QString text(const QString &text) const;
    /// For text in which any long number may be an account.
    QString suspectText(const QString &text) const;
    /// A finding's message or a reason. An officer who settles a doubt about an account may quote another.
    QString remark(const PaymentRecord &about, const QString &text) const;

    /// The payment's id and own fields. Empty ones are left out, but for the memo.
    Json payment(const PaymentRecord &record) const;
    /// The same, with its status and the findings that it has.
    Json standing(const PaymentRecord &record) const;

private:
    QString withoutKnownAccounts(const QString &text) const;

    /// Letters and digits only, in upper case.
    QSet<QString> m_accounts;
};

} // namespace countersign::agents
