#pragma once

#include "core/base/JsonFwd.h"

#include <tl/expected.hpp>

#include <string_view>

/// Reads JSON that a model or a server wrote. Comments and trailing commas are set aside; nothing
/// else is repaired. Depth and width are capped, so that what is read is safe to walk and to write.
namespace countersign::llm {

struct JsonFault {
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

} // namespace countersign::llm
