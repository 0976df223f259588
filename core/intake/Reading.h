#pragma once

#include "core/base/Result.h"
#include "core/payments/Payment.h"

#include <QMap>

#include <stop_token>

namespace countersign::intake {

/// A file's bytes, or pasted text, with a name for people.
struct Source {
    QString name;
    QByteArray bytes;
};

enum class Field { Date, Vendor, Amount, Currency, Reference, InvoiceDate, Memo, Account, Debit, Credit };
enum class DateOrder { DayFirst, MonthFirst, YearFirst };
enum class Sign { Positive, Negative };
enum class Purpose { Batch, History };

/// The officer's answers about a file. What is left open is worked out from the content.
struct Answers {
    std::optional<DateOrder> dateOrder;
    std::optional<QChar> decimalMark;
    std::optional<Sign> outgoing;
    QString encoding;
    QString sheet;
    /// A header's text, or a column's number counted from 1.
    QMap<Field, QString> columns;

    bool operator==(const Answers &) const = default;
};

struct ReadOptions {
    Purpose purpose = Purpose::Batch;
    /// For input without dates. If it is null, such input is refused as ambiguous.
    QDate date;
    /// For rows that name no currency.
    Currency currency;
    Answers answers;
};

/// A row that is no payment: a title, a total, a footnote.
struct SkippedRow {
    int line = 0;
    QString text;
    QString why;
};

struct Reading {
    /// "text", "csv", "xlsx", "xls", "json", "jsonl", "pain.001", "nacha" or "camt.053".
    QString format;
    /// In the file's order.
    QList<Payment> payments;
    QList<UnreadableRow> unreadable;
    QList<SkippedRow> skipped;
    Totals totals;
    QStringList warnings;
    /// Whether the file gave no dates, so that all payments carry ReadOptions::date.
    bool undated = false;
};

/// Reads a file, or standard input for "-", within the size limit.
Result<Source> loadSource(const QString &path);

/// Chooses the format by content. Fails with ErrorCode::Ambiguous where a careful person would ask.
Result<Reading> read(const Source &source, const ReadOptions &options, std::stop_token stop = {});

} // namespace countersign::intake
