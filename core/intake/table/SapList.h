#pragma once

#include "core/intake/table/TableReader.h"

namespace countersign::intake {

/// A list that SAP has saved as text: rows between bars, under a title and a header that come again on each
/// page.
bool looksLikeSapList(std::string_view text);
Result<Tables> loadSapList(const DecodedText &text, const std::stop_token &stop);

} // namespace countersign::intake
