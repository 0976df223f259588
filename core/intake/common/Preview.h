#pragma once

#include "core/base/Result.h"
#include "core/intake/values/Answers.h"
#include "core/payments/BankStatus.h"
#include "core/payments/Payment.h"
#include "core/payments/StatementEntry.h"

#include <QHash>

#include <stop_token>

/// What every reader is given, and what it finds.
namespace countersign::intake {

/// A file's bytes, or pasted text, with a name for people.
struct Source {
    QString name;
    QByteArray bytes;

    /// For typed or pasted text. The bytes start with a byte-order mark, so their encoding is never guessed.
    static Source fromText(const QString &name, const QString &text);
};

enum class Purpose { Batch, History };

/// For each matter that an answer settles, such as "decimal", what a file looks like in that respect.
using Shapes = QMap<QString, QString>;

/// Answers that an officer gave, with the shapes of the file that they were given for.
struct Remembered {
    Answers answers;
    Shapes shapes;
};

struct ReadOptions {
    Purpose purpose = Purpose::Batch;
    /// For input without dates. If it is null, such input is refused as ambiguous.
    QDate date;
    /// For rows that name no currency.
    Currency currency;
    Answers answers;
    /// Earlier answers by Reading::signature, newest first. They settle what `answers` leaves open in a file
    /// of the same shape, but never against what the file's content proves.
    QHash<QString, QList<Remembered>> remembered;
    /// Whether someone named `currency` for this file, and it is not just the policy's.
    bool isCurrencyGiven = false;
    /// The file is in the ledger already, and nobody is there to answer: what would be asked is doubted.
    bool isStored = false;
};

/// A row that is no payment: a title, a total, a footnote.
struct SkippedRow {
    int line = 0;
    QString text;
    QString why;
};

struct Reading {
    /// A name from the table in Formats.cpp.
    QString format;
    /// In the file's order.
    QList<Payment> payments;
    QList<UnreadableRow> unreadable;
    QList<SkippedRow> skipped;
    Totals totals;
    /// The doubts are among them, in the user's language.
    QStringList warnings;
    QList<Doubt> doubts;
    /// Those that some row does not spell out: it names none, or has a sign that stands for several.
    QList<Currency> assumedCurrencies;
    /// Whether the file gave no dates, so that all payments carry ReadOptions::date.
    bool undated = false;
    /// The given and remembered answers that were used. With the same date and currency they read the same
    /// bytes the same way again. What the content proved is left out: it says nothing of the next file.
    Answers answers;
    /// Identifies the table's header. Text that is no table has its format's name. Otherwise it is empty.
    QString signature;
    Shapes shapes;
    /// What the bytes were decoded from. Empty for a workbook, and for XML, which says so itself.
    QString encoding;
    /// Only in a bank's answer, which has no payments.
    QList<BankStatus> statuses;
    /// What a file or a group says of those of its transfers that it does not list.
    QList<BankStatus> statusesOfRest;
    /// Only in a statement of a bank's own format: one for each payment.
    QList<StatementEntry> entries;
    QList<Coverage> covers;
    /// Only in a run of a format that has them.
    QList<TransferGroup> groups;
};

struct Column {
    /// Counted from 1.
    int number = 0;
    QString header;
    /// The first few cells that are not empty.
    QStringList samples;
    std::optional<Field> field;
    /// Nothing is taken from it, not even a status.
    bool isIgnored = false;
};

struct Choice {
    /// For people: "Day first: 4 March 2026".
    QString label;
    /// The option's argument: "dmy", or "vendor=3".
    QString argument;
    /// ReadOptions::answers with this choice made.
    Answers answers;
    /// For Topic::Currency, which ReadOptions::currency settles.
    std::optional<Currency> currency;
};

/// What a careful person would ask before reading on.
struct Question {
    enum class Topic { Sheet, Column, DateOrder, DecimalMark, Outgoing, Date, Currency, Encoding };

    Topic topic = Topic::Column;
    /// The field that lacks a column, for Topic::Column.
    std::optional<Field> field;
    /// Names the cause, and no command-line option.
    QString message;
    /// Empty for Topic::Date, which ReadOptions::date settles.
    QList<Choice> choices;

    /// The command-line option that settles it, such as "--date-order".
    QString option() const;
};

/// How a file is read. It has either a question or a reading.
struct Preview {
    /// As in Reading.
    QString format;
    QString signature;
    /// Empty for a workbook.
    QString encoding;
    /// A workbook's sheets, or a JSON document's lists, and the one that is read.
    QStringList sheets;
    QString sheet;
    /// A table's columns, without the blank ones. Empty for free text and bank files.
    QList<Column> columns;
    /// The formats in force. Each is empty where it is still open or makes no difference.
    std::optional<DateOrder> dateOrder;
    std::optional<QChar> decimalMark;
    std::optional<Sign> outgoing;

    /// A table with a balance, with money going both ways, or with what leaves as negative.
    bool isLikeStatement = false;

    std::optional<Question> question;
    std::optional<Reading> reading;
    /// How a table is read, in sentences for people.
    QStringList understood;
};

} // namespace countersign::intake
