#include "core/agents/facts/Statements.h"

#include "core/base/Json.h"
#include "core/base/Text.h"

#include <QRegularExpression>

namespace countersign::agents {

namespace {

QString wordsIn(const Json &value)
{
    return value.is_string() ? value.get<QString>().simplified() : toText(value);
}

/// "$1,500.00" and "1500 USD" both give a plain decimal. Empty for a value that is no one figure.
QString decimalIn(const Json &value)
{
    static const QRegularExpression figure(
        uR"(\A(-?)(?:[A-Z]{0,3} ?\p{Sc}? ?)(-?\d[\d,]*(?:\.\d+)?)(?: ?(?:[A-Z]{3}|\p{Sc}))?\z)"_s);
    if (value.is_number())
        return toText(value);
    const QRegularExpressionMatch match = figure.match(wordsIn(value));
    return match.captured(1) + match.captured(2).remove(u',');
}

std::optional<Status> statusIn(const FieldName &name, const Json &value)
{
    const QString word = wordsIn(value).toLower();
    if (word == "approve"_L1 || word == "reject"_L1 || word == "hold"_L1) {
        if (name.meaning == FieldName::Meaning::Status)
            return std::nullopt;
        return word == "hold"_L1 ? Status::Held : word == "reject"_L1 ? Status::Rejected : Status::Approved;
    }
    // A risk team's own word for a status may be unknown here, but these cannot mean another one.
    static const QHash<QString, Status> synonyms{
        {u"accepted"_s, Status::Approved}, {u"cleared"_s, Status::Approved},
        {u"ok"_s, Status::Approved},       {u"passed"_s, Status::Approved},
        {u"paid"_s, Status::Approved},     {u"released"_s, Status::Approved},
        {u"declined"_s, Status::Rejected}, {u"denied"_s, Status::Rejected},
        {u"refused"_s, Status::Rejected},  {u"on hold"_s, Status::Held},
        {u"on_hold"_s, Status::Held}};
    return synonyms.contains(word) ? synonyms[word] : statusNamed(word);
}

} // namespace

std::optional<qint64> wholeNumberIn(const Json &value)
{
    static const QRegularExpression whole(uR"(\A#?(-?\d{1,18})(?:\.0+)?\z)"_s);
    const QRegularExpressionMatch match = whole.match(wordsIn(value));
    return match.hasMatch() ? std::optional(match.captured(1).toLongLong()) : std::nullopt;
}

bool isComparable(const FieldName &name, const Json &value)
{
    using enum FieldName::Meaning;
    switch (name.meaning) {
    case Payment:
    case Id:
    case Batch:
    case Citation:
        return value.is_number() || wholeNumberIn(value);
    case Amount:
    case Count:
    case Sum:
    case Total:
        return !decimalIn(value).isEmpty();
    case Date:
    case InvoiceDate:
        return fromIsoDate(wordsIn(value).left(10)).isValid();
    case Status:
    case Verdict:
        return value.is_boolean() ? name.status.has_value() : statusIn(name, value).has_value();
    case Currency:
        return countersign::Currency::fromCode(wordsIn(value)).has_value();
    case Vendor:
    case Name:
    case Reference:
    case Memo:
        return value.is_string();
    default:
        return false;
    }
}

bool isTrueOf(const PaymentRecord &record, const FieldName &name, const Json &value)
{
    using enum FieldName::Meaning;
    const Money &amount = record.payment.amount;
    switch (name.meaning) {
    case Payment:
    case Id:
        return wholeNumberIn(value) == record.id;
    case Amount:
        return name.currency.value_or(amount.currency) == amount.currency &&
               statesAmount(value, amount, name.inMinorUnits);
    case Date:
    case InvoiceDate:
        return wordsIn(value).left(10) == recordedFor(record, name);
    case Status:
    case Verdict:
        return value.is_boolean() ? value == (name.status == record.status)
                                  : statusIn(name, value) == record.status;
    default:
        return wordsIn(value).compare(recordedFor(record, name).simplified(), Qt::CaseInsensitive) == 0;
    }
}

QString recordedFor(const PaymentRecord &record, const FieldName &name)
{
    using enum FieldName::Meaning;
    const countersign::Payment &payment = record.payment;
    switch (name.meaning) {
    case Vendor:
    case Name:
        return payment.vendor;
    case Reference:
        return payment.reference;
    case Currency:
        return payment.amount.currency.code();
    case Amount:
        return (name.inMinorUnits ? QString::number(payment.amount.minorUnits) : payment.amount.toDecimal()) +
               (name.currency ? u' ' + payment.amount.currency.code() : QString());
    case Date:
        return isoDate(payment.date);
    case InvoiceDate:
        return isoDate(payment.invoiceDate);
    case Memo:
        return payment.memo;
    case Status:
    case Verdict:
        return nameOf(record.status);
    default:
        return QString::number(record.id);
    }
}

Payments selectedBy(const FieldName &name, Payments payments)
{
    payments.removeIf([&](const PaymentRecord *record) {
        const Currency currency = record->payment.amount.currency;
        return name.status.value_or(record->status) != record->status ||
               name.currency.value_or(currency) != currency;
    });
    return payments;
}

std::optional<Money> sumOf(const Payments &payments)
{
    Totals totals;
    for (const PaymentRecord *record : payments)
        totals.add(record->payment.amount);
    return totals.sums().size() > 1 ? std::nullopt : std::optional(totals.sums().value(0).withinOneFile());
}

bool statesAmount(const Json &value, const Money &amount, bool inMinorUnits)
{
    static const QRegularExpression code(u"[A-Z]{3}"_s);
    const std::optional<Currency> named = Currency::fromCode(code.match(wordsIn(value)).captured());
    if (amount.minorUnits != 0 && named.value_or(amount.currency) != amount.currency)
        return false;
    return inMinorUnits ? wholeNumberIn(value) == amount.minorUnits
                        : Money::fromDecimal(decimalIn(value), amount.currency) == amount;
}

} // namespace countersign::agents
