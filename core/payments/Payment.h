#pragma once

#include "core/payments/Money.h"

#include <QDate>

namespace countersign {

using PaymentId = qint64;
using BatchId = qint64;
using ImportId = qint64;

/// One payment as its file states it. Text keeps its spelling, less the space around it.
struct Payment {
    /// Where the row starts in its file, counted from 1.
    int line = 0;
    /// Its position among the payments that code read from its file, counted from 1, since several can
    /// share a line. Zero for a line that only the model could read.
    int ordinal = 0;
    QDate date;
    QString vendor;
    Money amount;
    QString reference;
    /// Null when the file gives none.
    QDate invoiceDate;
    QString memo;
    /// An IBAN, "routing/account" for a US account, or whatever else the file gives.
    QString account;

    bool operator==(const Payment &) const = default;
};

/// A row that should have been a payment. It is listed, and never approved.
struct UnreadableRow {
    int line = 0;
    /// The field at fault, such as "date". Empty for free text, where `value` is the whole line.
    QString column;
    QString value;
    QString message;

    bool operator==(const UnreadableRow &) const = default;
};

/// Why a payment may not mean what was read. It holds the line as doubtful_reading.
struct Doubt {
    static constexpr int wholeFile = 0;

    /// The payment's, or `wholeFile`.
    int ordinal = wholeFile;
    QString message;
    /// It is only about which words are the payee's name, which a vendor that was paid under it settles.
    bool isAboutName = false;

    bool operator==(const Doubt &) const = default;
};

/// "2025-04-18", or an empty string for a null date. Many times as fast as QDate::toString().
QString isoDate(QDate date);

/// The reverse of isoDate(). Null for anything else.
QDate fromIsoDate(QStringView text);

} // namespace countersign
