#pragma once

#include "core/base/JsonFwd.h"

#include <tl/expected.hpp>

#include <string_view>

/// Reads JSON that a model or a server wrote. Comments and trailing commas are set aside; nothing
/// else is repaired. Depth and width are capped, so that what is read is safe to walk and to write.
namespace countersign::llm {

struct JsonFault {
    /// The text ended before the value did.
    bool cutOff = false;
    /// In words that a model can act on.
    QString message;
};

/// Reads the value that starts at `position`, and moves `position` past what was read.
tl::expected<Json, JsonFault> readJsonAt(std::string_view text, std::size_t &position);

/// Reads a text that is one value and nothing else.
tl::expected<Json, JsonFault> readJson(std::string_view text);
tl::expected<Json, JsonFault> readJson(const QByteArray &text);

/// The first position from `position` on that is neither space nor comment.
std::size_t skipJsonSpace(std::string_view text, std::size_t position);

/// Equality in which the order of keys does not count.
bool sameValue(const Json &left, const Json &right);

/// The member under `key`, or null if `object` is no object or has none.
const Json &member(const Json &object, const char *key);

/// The first element, or null if `array` is no array or is empty.
const Json &firstOf(const Json &array);

/// The value on one line.
QString toText(const Json &json);

} // namespace countersign::llm
