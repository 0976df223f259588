#pragma once

#include "core/intake/common/Selection.h"
#include "core/intake/table/TableReader.h"

namespace countersign::intake {

bool looksLikeJson(std::string_view text);
/// Whether the first lines are objects of their own.
bool looksLikeJsonLines(std::string_view text);

/// Each list in the document, named by its path. Nested keys become columns such as "vendor.name". An object
/// that is itself a payment is a list of one.
Result<Tables> loadJson(const DecodedText &text, const std::stop_token &stop);

/// One table. A line that is not valid JSON spoils only its own row.
Result<Tables> loadJsonLines(const DecodedText &text, const std::stop_token &stop);

/// Also JSON Lines.
Result<QByteArray> writeJson(const Selection &selection);

} // namespace countersign::intake
