#pragma once

#include "core/base/JsonFwd.h"
#include "core/payments/Payment.h"

#include <QMap>

namespace countersign {

using InvoiceId = qint64;

struct CashDiscount {
    /// From the day of issue. Zero where the terms do not say.
    int days = 0;
    int hundredthsOfPercent = 0;

    Money on(const Money &sum) const;
    bool operator==(const CashDiscount &) const = default;
};

struct InvoiceLine {
    QString description;
    QString quantity;
    std::optional<Money> amount;
};

/// What a page shows besides its certain values. A payment says which of these to look for.
struct PrintedClues {
    /// Where the invoice's own number is not certain.
    QStringList numbers;
    /// Where what is due is not certain.
    QList<Money> sums;
    QList<BankAccount> accounts;
    /// keys::nameWords() of its first and last lines, where its seller is not certain.
    QString names;
};

/// An invoice or a credit note, as its document states it. What is not certain is empty.
struct Invoice {
    enum Source { Xml, PaymentCode, Text, Ocr };

    Source readFrom = Xml;
    bool isCreditNote = false;
    QString seller;
    QString sellerVat;
    QString buyer;
    QString number;
    QDate issueDate;
    std::optional<Currency> currency;
    /// With the document's own sign. While `currency` is empty, only their figures count.
    std::optional<Money> total;
    std::optional<Money> due;
    /// IBANs.
    QList<BankAccount> accounts;
    QList<BankAccount> domesticAccounts;
    /// Someone other than the seller who is to be paid, such as a factor.
    QString payee;
    /// What the seller asks a transfer to quote.
    QString paymentReference;
    /// The number of the invoice that it replaces.
    QString corrects;
    /// That of the invoice which a credit is for.
    QString creditFor;
    /// The seller takes the money itself, by direct debit or from a card.
    bool isCollected = false;
    /// Its page or a note says so.
    bool isPaid = false;
    /// The buyer wrote it, and may call it a credit.
    bool isSelfBilled = false;
    QList<CashDiscount> discounts;
    /// Between its page and its XML or payment code.
    QList<Message> disagreements;
    PrintedClues printed;
    /// The ledger keeps the first few.
    QList<InvoiceLine> lines;

    /// What it asks for. A credit is negative, however its document writes that.
    std::optional<Money> payable() const;
    bool isCredit() const;
    bool isFromPage() const { return readFrom >= Text; }
};

/// A file that the ledger keeps.
struct Document {
    QString name;
    QString sha256;
    qint64 size = 0;

    bool operator==(const Document &) const = default;
};

struct UnreadableDocument {
    Document document;
    QString cause;
};

/// By the names of JSON's fields, and in its notation.
using ProposedValues = QMap<QString, QString>;

struct KeptInvoice {
    InvoiceId id = 0;
    /// As code read it. The checks know nothing else.
    Invoice invoice;
    Document document;
    /// Its place among the invoices of that document.
    int place = 0;
    qint64 event = 0;
    ProposedValues proposed;
};

/// For showing: with a model's proposals in the gaps.
Invoice withProposed(Invoice invoice, const ProposedValues &values);

/// "RE-5521", or its file's name if it has no number.
QString labelOf(const KeptInvoice &kept);
/// "1,234.50 EUR", or the figure alone where the currency is not certain. Empty for no sum.
QString textOfSum(const std::optional<Money> &sum, const Invoice &invoice);
QString titleOf(Invoice::Source source);

/// The fields that scripts see.
Json toJson(const Invoice &invoice);
/// Those, and all else that the checks use.
Json toStoredJson(const Invoice &invoice);
Invoice invoiceFrom(const Json &stored);

} // namespace countersign
