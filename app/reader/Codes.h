#pragma once

#include "app/reader/Sheets.h"

#include <optional>

namespace countersign::documents {

/// The texts of the QR codes on a page. None if this program was built without a decoder.
std::optional<QStringList> codesOn(const Sheets &sheets, int index);

} // namespace countersign::documents
