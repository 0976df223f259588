#pragma once

#include "core/matching/invoices/DebtFinder.h"

namespace countersign::matching {

/// The debts that one payment is matched to.
struct Settlement {
    struct Share {
        const Debt *debt = nullptr;
        /// Before this payment, and negative for a credit. Empty if the debt's sum is not known.
        std::optional<Figure> left;
        /// The latest of the payments before this one.
        QList<PaymentId> paidBy;
    };

    QList<Share> shares;
    /// Those for its invoices that are still open, and that it does not take.
    QList<Share> openCredits;
    /// Its one debt is owed to someone else, so it settles nothing.
    bool isToStranger = false;
};

/// Takes all known payments in turn, and keeps what is left of each debt.
class Settlements
{
public:
    struct Options {
        /// Only these get a Settlement. They outlive it.
        std::span<const PaymentRecord> wanted;
        Viewpoint viewpoint;
        /// For a check it does, so that a second payment finds the debt taken. For what is owed it does not.
        bool heldLineSettles = true;
    };

    /// The first two outlive it.
    Settlements(const InvoiceBook &book, const VendorRegister &vendors, const Options &options);
    Q_DISABLE_COPY_MOVE(Settlements)
    ~Settlements() = default;

    Settlement of(PaymentId payment) const { return m_settlements.value(payment); }
    Balance balanceOf(const Debt &debt) const { return m_balances.value(&debt); }
    const DebtFinder &finder() const { return m_finder; }

private:
    void take(const PaymentToMatch &payment, bool heldLineSettles);
    QList<const Debt *> creditsDeductedSilently(const QList<const Debt *> &debts,
                                                const Indexed &payment) const;
    void pay(const QList<const Debt *> &debts, const Indexed &payment);
    void takeBack(const QList<const Debt *> &debts, const Indexed &credit);
    Figure leftOf(const QList<const Debt *> &debts, bool ofCredits) const;

    Balances m_balances;
    QHash<PaymentId, Settlement> m_settlements;
    DebtFinder m_finder;
};

} // namespace countersign::matching
