#pragma once

#include "core/base/Int128.h"
#include "core/matching/VendorRegister.h"
#include "core/matching/invoices/InvoiceBook.h"

namespace countersign::matching {

/// Thousandths of a whole unit, so that an invoice whose currency is not certain compares too.
using Figure = Int128;
Figure figureOf(const Money &amount);
Money moneyOf(Figure figure, Currency currency);

struct Balance {
    /// Negative for a credit. Empty if the debt's sum is not known.
    std::optional<Figure> left;
    /// What the invoice has deducted as prepaid, and no payment has shown yet.
    Figure prepaid = 0;
    /// The live ones, in order.
    QList<Indexed> payments;
};
using Balances = QHash<const Debt *, Balance>;

/// A known payment, with its whole text where that is at hand.
struct PaymentToMatch {
    Indexed indexed;
    const Payment *whole = nullptr;
};

/// Finds the debts that a payment means: by its reference, then by the numbers in its memo, then by its
/// vendor and sum.
class DebtFinder
{
public:
    /// All three outlive it. The balances may change meanwhile.
    DebtFinder(const InvoiceBook &book, const VendorRegister &vendors, const Balances &balances);

    /// A quick look, by which most of a long history is passed over.
    bool mayMeanADebt(const Indexed &payment) const;
    QList<const Debt *> debtsMeantBy(const PaymentToMatch &payment) const;
    /// Another party's invoice that has the payment's number and its very sum, or null.
    const Debt *strangersDebt(const PaymentToMatch &payment) const;
    /// The seller's credit notes, for a payment that deducts them without a word.
    QList<const Debt *> creditsBeside(const Debt &invoice) const;

    /// Whether the name is that of the payment's vendor.
    bool isVendor(const QString &name, const Indexed &payment) const;

private:
    std::optional<Figure> leftOf(const Debt &debt) const { return m_balances.constFind(&debt)->left; }
    bool isOwedTo(const Debt &debt, const Indexed &payment) const;
    QList<const Debt *> named(const QList<quint32> &keys, const Indexed &payment,
                              InvoiceBook::Naming::By by) const;
    QList<const Debt *> likeliest(QList<const Debt *> debts, const Indexed &payment, bool mayBeSeveral) const;
    QList<const Debt *> ofItsDigits(const Indexed &payment) const;
    const Debt *ofItsSum(const Indexed &payment) const;

    const InvoiceBook &m_book;
    const VendorRegister &m_vendors;
    const Balances &m_balances;
    /// By their sum, with a vendor's family or an account.
    QHash<std::pair<qint64, quint64>, QList<const Debt *>> m_bySum;
    QHash<VendorId, QList<const Debt *>> m_credits;
};

} // namespace countersign::matching
