#pragma once

#include "core/payments/Invoice.h"
#include "core/payments/Payee.h"

#include <QHash>
#include <deque>

namespace countersign::matching {

/// What one invoice asks for. Its reminder, its copy in another format and its correction are the same debt.
struct Debt {
    /// In the order in which they came.
    QList<const KeptInvoice *> copies;
    /// Whose sum counts: the latest correction, or else the copy that asks least.
    const KeptInvoice *ruling = nullptr;
    /// Of each seller and each other payee that a copy names.
    QList<PayeeKeys> parties;

    const Invoice &invoice() const { return ruling->invoice; }
    bool isCredit() const { return invoice().isCredit(); }
};

/// The invoices that are loaded, by what a payment may call them.
class InvoiceBook
{
public:
    struct Naming {
        enum By {
            Number,
            Reference, ///< Or a number on its page. Either may be on all of the seller's invoices.
            Digits,    ///< Its number without the prefix.
        };

        const Debt *debt;
        By by;
    };

    InvoiceBook() = default;
    /// In order of id.
    explicit InvoiceBook(QList<KeptInvoice> invoices);
    Q_DISABLE_COPY_MOVE(InvoiceBook)
    ~InvoiceBook() = default;

    bool isEmpty() const { return m_invoices.isEmpty(); }
    const QList<KeptInvoice> &invoices() const { return m_invoices; }
    const std::deque<Debt> &debts() const { return m_debts; }
    /// Takes a keyOfInvoiceNumber().
    QList<Naming> namedBy(quint32 key) const { return m_byKey.value(key); }

private:
    void addToItsDebt(const KeptInvoice &kept, QMultiHash<quint32, Debt *> &byNumber);
    void index(const Debt &debt);

    QList<KeptInvoice> m_invoices;
    std::deque<Debt> m_debts;
    QHash<quint32, QList<Naming>> m_byKey;
};

/// As IndexEntry::reference. Zero for a text that names nothing.
quint32 keyOfInvoiceNumber(const QString &number);

/// Whether the name is on the invoice's page, for one whose seller is not certain.
bool isPrintedOn(const Invoice &invoice, const QString &name);

} // namespace countersign::matching
