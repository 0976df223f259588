#include "core/llm/schema/ValueRules.h"

#include "core/base/Json.h"
#include "core/base/Text.h"
#include "core/llm/schema/SchemaGuard.h"

#include <QDate>
#include <QRegularExpression>
#include <QUrl>

#include <algorithm>
#include <cmath>

namespace countersign::llm {

namespace {

bool isWhole(double number)
{
    return std::abs(number - std::round(number)) <= std::abs(number) * 1e-15;
}

bool isAmong(const Json &types, std::string_view type)
{
    return std::any_of(types.begin(), types.end(), [type](const Json &one) {
        return one.is_string() && one.get_ref<const std::string &>() == type;
    });
}

bool hasAllowedType(const Json &types, const Json &value)
{
    if (value.is_number() && isAmong(types, "integer") && isWhole(value.get<double>()))
        return true;
    return isAmong(types, value.type_name());
}

bool matchesWhole(const QString &pattern, const QString &text)
{
    return QRegularExpression(QRegularExpression::anchoredPattern(pattern)).match(text).hasMatch();
}

/// An example of the format if `text` is not in it. Unknown formats are only annotations.
QString missedFormat(const QString &format, const QString &text)
{
    const QString time = uR"(([01]\d|2[0-3]):[0-5]\d:([0-5]\d|60)(\.\d+)?([Zz]|[+-]\d\d:\d\d))"_s;
    const auto isDate = [](const QString &date) { return QDate::fromString(date, u"yyyy-MM-dd").isValid(); };
    const auto unless = [](bool fits, const QString &example) { return fits ? QString() : example; };
    if (format == "date"_L1)
        return unless(isDate(text), u"2025-04-18"_s);
    if (format == "time"_L1)
        return unless(matchesWhole(time, text), u"09:30:00Z"_s);
    if (format == "date-time"_L1)
        return unless(isDate(text.left(10)) && matchesWhole("[Tt]"_L1 + time, text.mid(10)),
                      u"2025-04-18T09:30:00Z"_s);
    if (format == "email"_L1)
        return unless(matchesWhole(uR"([^@\s]+@[^@\s]+)"_s, text), u"name@example.com"_s);
    if (format == "uuid"_L1)
        return unless(matchesWhole(uR"((?i)[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12})"_s, text),
                      u"123e4567-e89b-12d3-a456-426614174000"_s);
    if (format == "uri"_L1) {
        const QUrl url(text, QUrl::StrictMode);
        return unless(url.isValid() && !url.isRelative(), u"https://example.com/page"_s);
    }
    return {};
}

bool isKnownType(const Json &type)
{
    static const Json known{"string", "number", "integer", "boolean", "null", "array", "object"};
    return std::find(known.begin(), known.end(), type) != known.end();
}

} // namespace

Result<Json> takeValueRules(Json &subschema)
{
    Json rules = Json::object();
    const auto take = [&](const char *keyword) {
        if (!subschema.contains(keyword))
            return;
        rules[keyword] = subschema[keyword];
        subschema.erase(keyword);
    };
    for (const char *keyword : {"type", "pattern", "format", "multipleOf"})
        take(keyword);
    const Json &values = member(subschema, "enum");
    if (values.is_array() && std::all_of(values.begin(), values.end(), std::mem_fn(&Json::is_primitive)))
        take("enum");
    if (member(subschema, "const").is_primitive())
        take("const");

    const Json &type = member(rules, "type");
    if (!std::all_of(type.begin(), type.end(), isKnownType) || type.is_object())
        return unusableSchema(Tr::tr("%1 is not a JSON type.").arg(toText(type)));
    if (const QRegularExpression pattern(textAt(rules, "pattern")); !pattern.isValid())
        return unusableSchema(
            Tr::tr("The pattern %1 is malformed: %2.").arg(pattern.pattern(), pattern.errorString()));
    if (rules.contains("multipleOf") && rules["multipleOf"].get<double>() <= 0)
        return unusableSchema(Tr::tr("multipleOf must be above zero."));
    return rules;
}

ValueRules::ValueRules(const Json &rules)
    : m_types(member(rules, "type")),
      m_values(member(rules, "enum")),
      m_step(member(rules, "multipleOf")),
      m_pattern(textAt(rules, "pattern")),
      m_format(textAt(rules, "format"))
{
    if (rules.contains("const"))
        m_constant.emplace(rules["const"]);
}

QString ValueRules::brokenBy(const Json &value) const
{
    const auto given = [&] {
        return value.is_structured() ? u"an %1"_s.arg(QLatin1StringView(value.type_name()))
                                     : toText(value).left(60);
    };
    if (!m_types.is_null() && !hasAllowedType(m_types, value))
        return u"Must be of type %1, not %2."_s.arg(toText(m_types), given());
    if (m_values.is_array() && std::find(m_values.begin(), m_values.end(), value) == m_values.end())
        return u"Must be one of %1, not %2."_s.arg(toText(m_values).left(600), given());
    if (m_constant && *m_constant != value)
        return u"Must be %1, not %2."_s.arg(toText(*m_constant), given());
    if (m_step.is_number() && value.is_number() && !isWhole(value.get<double>() / m_step.get<double>()))
        return u"Must be a multiple of %1, not %2."_s.arg(toText(m_step), given());
    const bool hasTextRule = !m_pattern.pattern().isEmpty() || !m_format.isEmpty();
    return hasTextRule && value.is_string() ? brokenByText(value.get<QString>()) : QString();
}

QString ValueRules::brokenByText(const QString &text) const
{
    if (!m_pattern.match(text).hasMatch())
        return u"Must match the regular expression %1"_s.arg(m_pattern.pattern());
    const QString example = m_format.isEmpty() ? QString() : missedFormat(m_format, text);
    return example.isEmpty() ? example : u"Must be a valid %1, such as %2."_s.arg(m_format, example);
}

bool namesType(const Json &subschema, const char *type)
{
    return isAmong(member(subschema, "type"), type);
}

} // namespace countersign::llm
