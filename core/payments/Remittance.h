#pragma once

#include "core/payments/Payment.h"

/// Which invoices a payment settles.
namespace countersign {

struct QuotedNumber {
    /// How sure it is to be an invoice's number.
    enum Standing {
        InPassing, ///< It may as well be a product's or a room's.
        Prominent, ///< It has that look, and opens the text or is all of it.
        Labelled,  ///< A word such as "invoice" leads to it.
    };

    QString number;
    Standing standing = InPassing;

    bool isLabelled() const { return standing == Labelled; }
    bool operator==(const QuotedNumber &) const = default;
};

/// The invoice numbers in free text, in their order. Dates, amounts, IBANs, and the numbers of customers,
/// orders, contracts and credit notes are left out.
QList<QuotedNumber> invoiceNumbersIn(const QString &text);

/// The reference that a bank file's remittance text gives. Empty if it names no invoice.
QString referenceIn(const QString &remittanceText);

/// Its reference or, without one, a transfer id that calls itself an invoice, such as "INV-4471".
const QString &invoiceNumberOf(const Payment &payment);

/// "RE-5521, RE-5522" is two. None for "N/A" and the like.
QStringList invoicesInReference(const QString &reference);

/// "Instalment 2 of 3", "Premium 2025", "Abschlag März".
bool namesAPartOrPeriod(const QString &memo);

/// "Second reminder", "Late fee", "Mahnung".
bool namesAReminder(const QString &memo);

/// "Do not pay", "Already paid by card". A deposit that is already paid is not that.
bool saysNotToPay(const QString &text);

/// "New bank details", or the parts of a domestic account, such as "sort code 20-00-00".
bool speaksOfAnAccount(const QString &text);

/// Those that its file lists, or else those of its reference, or else those that its memo calls invoices.
QList<Item> itemsOf(const Payment &payment);

} // namespace countersign
