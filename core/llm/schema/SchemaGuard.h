#pragma once

#include "core/base/JsonFwd.h"
#include "core/base/Result.h"

namespace countersign::llm {

/// Holds, as a JSON string, the keywords of a subschema that ValueRules.h enforces.
inline constexpr const char *valueRulesKeyword = "x-value-rules";

/// The same schema in a form that valijson enforces in full and survives: later drafts' keywords are
/// respelt, and those that it crashes on or words poorly are moved to `valueRulesKeyword`.
Result<Json> guardedSchema(const Json &schema);

/// What a "$ref" inside `root` points at. Null if it dangles or names another file.
const Json *resolveReference(const Json &root, const Json &reference);

[[nodiscard]] tl::unexpected<Error> unusableSchema(const QString &why);

} // namespace countersign::llm
