#pragma once

#include "app/reader/Sheets.h"

#include <optional>

namespace countersign::documents {

/// The page with the words that OCR finds. Empty if Tesseract lacks its data.
std::optional<Page> recognise(const Sheets &sheets, int index);

} // namespace countersign::documents
