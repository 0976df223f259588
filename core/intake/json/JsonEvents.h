#pragma once

#include "core/intake/common/Table.h"

#include <stop_token>

namespace countersign::intake {

/// Hears a JSON text piece by piece, with each piece's place, which nlohmann's own interface does not give.
class JsonListener
{
public:
    virtual ~JsonListener() = default;

    /// `offset` is that of the opening bracket, and just past the closing one.
    virtual Result<void> open(bool isArray, size_t offset) = 0;
    virtual Result<void> close(size_t offset) = 0;
    /// `isRepeated` says that its object has had it before.
    virtual void key(std::string &name, bool isRepeated) = 0;
    /// A number comes as it was written, and null as an empty text.
    virtual Result<void> value(std::string_view text, Cell::Kind kind, Span span) = 0;
};

/// Parses one value that fills `part` of `text`. Comments are allowed. A syntax error is
/// ErrorCode::Unreadable.
Result<void> parseJson(std::string_view text, Span part, JsonListener &listener, const std::stop_token &stop);

} // namespace countersign::intake
