#pragma once

#include "core/matching/VendorRegister.h"
#include "core/matching/invoices/InvoiceBook.h"

#include <functional>

namespace countersign::matching {

/// Thousandths of a whole unit, so that an invoice whose currency is not certain compares too.
using Figure = __int128_t;
Figure figureOf(const Money &amount);
Money moneyOf(Figure figure, Currency currency);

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
    /// What is left of a debt. Empty if its sum is not known.
    using Left = std::function<std::optional<Figure>(const Debt &)>;

    /// The first two outlive it.
    DebtFinder(const InvoiceBook &book, const VendorRegister &vendors, Left left);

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
    bool isOwedTo(const Debt &debt, const Indexed &payment) const;
    QList<const Debt *> named(const QList<quint32> &keys, const Indexed &payment,
                              InvoiceBook::Naming::By by) const;
    QList<const Debt *> likeliest(QList<const Debt *> debts, const Indexed &payment, bool mayBeSeveral) const;
    const Debt *ofItsSum(const Indexed &payment) const;

    const InvoiceBook &m_book;
    const VendorRegister &m_vendors;
    Left m_left;
    /// By their sum, with a vendor's family or an account.
    QHash<std::pair<qint64, quint64>, QList<const Debt *>> m_bySum;
    QHash<VendorId, QList<const Debt *>> m_credits;
};

} // namespace countersign::matching
