#include "core/intake/values/Answers.h"
#include "core/base/Json.h"
#include "core/base/Text.h"

#include <array>

namespace countersign::intake {
namespace {

// Each list is in the order of its enumeration.
constexpr std::array namesOfFields{"date"_L1,          "vendor"_L1,       "amount"_L1,      "currency"_L1,
                                   "reference"_L1,     "invoice_date"_L1, "memo"_L1,        "account"_L1,
                                   "vendor_number"_L1, "entity"_L1,       "transfer_id"_L1, "debit"_L1,
                                   "credit"_L1,        "direction"_L1};
constexpr std::array dateOrderNames{"dmy"_L1, "mdy"_L1, "ymd"_L1};
constexpr std::array signNames{"positive"_L1, "negative"_L1};

template <typename Enum, size_t Size>
std::optional<Enum> named(const std::array<QLatin1String, Size> &names, QStringView name)
{
    for (size_t i = 0; i < Size; ++i) {
        if (name.compare(names[i], Qt::CaseInsensitive) == 0)
            return static_cast<Enum>(i);
    }
    return std::nullopt;
}

} // namespace

QStringList fieldNames()
{
    return {namesOfFields.begin(), namesOfFields.end()};
}

QString nameOf(Field field)
{
    return namesOfFields[size_t(field)];
}

QString nameOf(DateOrder order)
{
    return dateOrderNames[size_t(order)];
}

QString nameOf(Sign sign)
{
    return signNames[size_t(sign)];
}

std::optional<Field> fieldNamed(QStringView name)
{
    return named<Field>(namesOfFields, name);
}

std::optional<DateOrder> dateOrderNamed(QStringView name)
{
    return named<DateOrder>(dateOrderNames, name);
}

std::optional<Sign> signNamed(QStringView name)
{
    return named<Sign>(signNames, name);
}

Json toJson(const Answers &answers)
{
    Json json = Json::object();
    if (answers.dateOrder)
        json["date_order"] = nameOf(*answers.dateOrder);
    if (answers.decimalMark)
        json["decimal"] = QString(*answers.decimalMark);
    if (answers.outgoing)
        json["outgoing"] = nameOf(*answers.outgoing);
    if (!answers.encoding.isEmpty())
        json["encoding"] = answers.encoding;
    if (!answers.sheet.isEmpty())
        json["sheet"] = answers.sheet;
    for (const auto &[field, column] : answers.columns.asKeyValueRange())
        json["columns"][nameOf(field).toStdString()] = column;
    return json;
}

Answers answersFromJson(const Json &json)
{
    Answers answers{.dateOrder = dateOrderNamed(textAt(json, "date_order")),
                    .outgoing = signNamed(textAt(json, "outgoing")),
                    .encoding = textAt(json, "encoding"),
                    .sheet = textAt(json, "sheet")};
    if (const QString mark = textAt(json, "decimal"); mark == "."_L1 || mark == ","_L1)
        answers.decimalMark = mark.front();
    if (const auto columns = json.find("columns"); columns != json.end() && columns->is_object()) {
        for (const auto &[name, column] : columns->items()) {
            if (const auto field = fieldNamed(QString::fromStdString(name)); field && column.is_string())
                answers.columns.insert(*field, column.get<QString>());
        }
    }
    return answers;
}

} // namespace countersign::intake
