#pragma once

#include "core/base/JsonFwd.h"
#include "core/base/Result.h"

/// The keywords that look at one value alone: type, enum, const, pattern, format and multipleOf.
/// valijson does not say which type or values it wanted, overflows the stack on a pattern and a long
/// string, and holds that 19.99 is no multiple of 0.01.
namespace countersign::llm {

/// Moves these keywords out of `subschema`. Fails if one of them is malformed.
Result<Json> takeValueRules(Json &subschema);

/// What `value` must be instead, or an empty string if it keeps all `rules`.
QString brokenRule(const Json &rules, const Json &value);

/// Whether the "type" keyword of `subschema` names `type`.
bool namesType(const Json &subschema, const char *type);

} // namespace countersign::llm
