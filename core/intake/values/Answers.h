#pragma once

#include "core/base/JsonFwd.h"

#include <QMap>
#include <QString>

#include <QStringList>
#include <optional>

namespace countersign::intake {

/// What a column holds.
enum class Field {
    Date,
    Vendor,
    Amount,
    Currency,
    Reference,
    InvoiceDate,
    Memo,
    Account,
    VendorNumber,
    Entity,
    TransferId,
    Debit,
    Credit,
    Direction, ///< Says "debit" or "credit" beside an amount without a sign.
    // Only a header or its cells give these. They have no name, and no answer can choose them.
    BankCode,     ///< A routing number or sort code, which goes before the account.
    Bic,          ///< It stands for the bank where no such code does.
    Country,      ///< The payee's or its bank's.
    OtherAccount, ///< It is filled where the account is not: an IBAN beside a domestic number.
    Balance,
    Payer, ///< The other party of money that came in.
    Unknown,
};

/// Of those that have a name.
constexpr int fieldCount = int(Field::Direction) + 1;
enum class DateOrder { DayFirst, MonthFirst, YearFirst };
enum class Sign { Positive, Negative };

/// The spellings of the command line: "invoice_date", "dmy", "negative".
QString nameOf(Field field);
QStringList fieldNames();
QString nameOf(DateOrder order);
QString nameOf(Sign sign);
std::optional<Field> fieldNamed(QStringView name);
std::optional<DateOrder> dateOrderNamed(QStringView name);
std::optional<Sign> signNamed(QStringView name);

/// The officer's answers about a file. What is left open is worked out from the content.
struct Answers {
    std::optional<DateOrder> dateOrder;
    std::optional<QChar> decimalMark;
    std::optional<Sign> outgoing;
    QString encoding;
    QString sheet;
    /// A header's text, or a column's number counted from 1. An empty string says that there is none.
    QMap<Field, QString> columns;

    bool operator==(const Answers &) const = default;
};

Json toJson(const Answers &answers);
/// Leaves open whatever is missing or malformed.
Answers answersFromJson(const Json &json);

} // namespace countersign::intake
