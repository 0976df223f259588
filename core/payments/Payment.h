#pragma once

#include "core/payments/BankAccount.h"
#include "core/payments/FindingKinds.h"
#include "core/payments/Money.h"

#include <QDate>
#include <array>

namespace countersign {

using PaymentId = qint64;
using BatchId = qint64;
using ImportId = qint64;

/// An invoice that a payment settles.
struct Item {
    QString reference;
    /// Empty where the file does not say how much of the payment it takes.
    std::optional<Money> amount;

    bool operator==(const Item &) const = default;
};

/// Someone besides the payer and the payee for whom a transfer is made.
struct Party {
    /// "ultimate_creditor" or "ultimate_debtor".
    QString role;
    QString name;

    bool operator==(const Party &) const = default;
};

/// One transfer as its file states it. Text keeps its spelling, less the space around it.
struct Payment {
    /// Where the row starts in its file, counted from 1.
    int line = 0;
    /// Its position among the payments that code read from its file, counted from 1, since several can
    /// share a line. Zero for a line that only the model could read.
    int ordinal = 0;
    QDate date;
    QString vendor;
    Money amount;
    /// The invoice's number, or several with commas.
    QString reference;
    /// Null when the file gives none.
    QDate invoiceDate;
    QString memo;
    BankAccount account;

    /// The ERP's number for the vendor.
    QString vendorNumber;
    /// The company that pays.
    QString entity;
    /// The payer's or the bank's own number for the transfer. It is no invoice number.
    QString transferId;
    QList<Party> otherParties;
    /// Of the payee and its bank, where the file says so apart from the account.
    QStringList countries;
    /// Only where the file lists invoices one by one. itemsOf() gives those of any payment.
    QList<Item> listedItems;
    /// Of all of its source row, read or not. Empty for history, and where an earlier version kept none.
    QString rowHash;

    bool operator==(const Payment &) const = default;
};

/// A text that few files give. A table's header, --column, JSON and the ledger all call it `name`.
struct PaymentDetail {
    const char *name;
    QString Payment::*text;
};

inline constexpr std::array paymentDetails{
    PaymentDetail{"vendor_number", &Payment::vendorNumber},
    PaymentDetail{"entity", &Payment::entity},
    PaymentDetail{"transfer_id", &Payment::transferId},
};

/// A row that should have been a payment. It is listed, and never approved.
struct UnreadableRow {
    int line = 0;
    /// The field at fault, such as "date". Empty for free text, where `value` is the whole line.
    QString column;
    QString value;
    Message message;
    /// All its cells, for a row of history that may show a payment all the same.
    QString text;
    /// What the finance agent said of a line in which it found no payment.
    QString advice;

    bool operator==(const UnreadableRow &) const = default;
};

/// What its reader has against a payment: that it may not mean what was read, or what its file says of it.
struct Doubt {
    static constexpr int wholeFile = 0;

    /// The payment's, or `wholeFile`.
    int ordinal = wholeFile;
    Message message;
    /// It is only about which words are the payee's name, which a vendor that was paid under it settles.
    bool isAboutName = false;
    /// The finding that holds the line.
    FindingKind kind = FindingKind::DoubtfulReading;

    bool operator==(const Doubt &) const = default;
};

/// "2025-04-18", or an empty string for a null date. Many times as fast as QDate::toString().
QString isoDate(QDate date);

/// The reverse of isoDate(). Null for anything else.
QDate fromIsoDate(QStringView text);

/// Whom the payee collects for, and whom the payer pays for. Each is empty if the transfer names nobody.
QString ultimateCreditorOf(const Payment &payment);
QString ultimateDebtorOf(const Payment &payment);

} // namespace countersign
