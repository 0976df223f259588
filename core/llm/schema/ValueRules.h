#pragma once

#include "core/base/Json.h"
#include "core/base/Result.h"

#include <QRegularExpression>

/// The keywords that look at one value alone: type, enum, const, pattern, format and multipleOf.
/// valijson does not say which type or values it wanted, overflows the stack on a pattern and a long
/// string, and holds that 19.99 is no multiple of 0.01.
namespace countersign::llm {

/// Moves these keywords out of `subschema`. Fails if one of them is malformed.
Result<Json> takeValueRules(Json &subschema);

/// What takeValueRules() took, ready for many values.
class ValueRules
{
public:
    explicit ValueRules(const Json &rules);

    /// What `value` must be instead, or an empty string if it keeps all the rules.
    QString brokenBy(const Json &value) const;

private:
    QString brokenByText(const QString &text) const;

    Json m_types;
    Json m_values;
    std::optional<Json> m_constant;
    Json m_step;
    QRegularExpression m_pattern;
    QString m_format;
};

/// Whether the "type" keyword of `subschema` names `type`.
bool namesType(const Json &subschema, const char *type);

} // namespace countersign::llm
