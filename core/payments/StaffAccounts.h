#pragma once

#include "core/payments/BankAccount.h"

#include <QMultiHash>

namespace countersign {

/// Employees' accounts and names, as keyed hashes alone.
class StaffAccounts
{
public:
    /// What one import adds.
    struct Addition {
        QByteArray packed;
        int accounts = 0;
    };

    /// Of those that it does not have yet. The first addition brings a new key.
    Addition additionOf(const QList<std::pair<QString, BankAccount>> &employees) const;
    void add(const QByteArray &packed);

    bool isEmpty() const { return m_namesByAccount.isEmpty(); }
    /// Whether it is an employee's account, and `payee` is not that employee, whose expenses go there.
    bool isUsedBy(const QString &payee, const BankAccount &account) const;

private:
    QByteArray m_key;
    QMultiHash<QString, QString> m_namesByAccount;
};

} // namespace countersign
