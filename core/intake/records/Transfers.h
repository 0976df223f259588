#pragma once

#include "core/intake/common/Attempt.h"
#include "core/intake/common/Selection.h"
#include "core/intake/records/FixedRecord.h"

namespace countersign::intake {

/// An entry of a NACHA, Bacs or ABA file, as far as balancing goes.
struct Leg {
    /// A credit, which pays, is positive.
    qint64 cents = 0;
    /// It debits the payer's own account.
    bool mayBalance = false;
    /// An entry balances only credits that have this in common with it, such as the paying account.
    QString group;
    /// Its batch, where the file has several.
    int section = 0;
};

/// Which entries are a file's offsets or contras: debits that are the sum of the credits beside them.
class Balancing
{
public:
    explicit Balancing(std::vector<Leg> legs);

    bool balances(size_t leg) const { return m_balances[leg]; }
    /// The entry that balances this credit, if any.
    std::optional<size_t> balancerOf(size_t leg) const { return m_balancer[leg]; }
    /// For each entry, its amount in the release without its sign. Empty for one that is left out.
    std::vector<std::optional<qint64>> amountsIn(const Selection &selection) const;

private:
    struct Unbalanced;
    bool takeEarlier(size_t debit, Unbalanced &credits);
    bool takeLater(size_t debit);

    std::vector<Leg> m_legs;
    std::vector<bool> m_balances;
    std::vector<std::optional<size_t>> m_balancer;
};

/// Lists an entry that balances others, which is no payment.
void skipBalancing(Attempt &attempt, const FixedRecord &record);
/// For one that may as well take a stranger's money.
void doubtBalancing(Attempt &attempt, const QString &name, const BankAccount &account);

/// Adds an entry, and what a bank or an officer would have against it. `records` are all that it is made of,
/// and `terms` is what else its approval is bound to. One that `onlyInforms` needs no amount.
void addTransfer(Attempt &attempt, Readable<Payment> payment, const QList<const FixedRecord *> &records,
                 const QStringList &terms, bool onlyInforms = false);

} // namespace countersign::intake
