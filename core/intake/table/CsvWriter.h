#pragma once

#include "core/intake/common/Selection.h"

#include <map>

namespace countersign::intake {

Result<QByteArray> writeCsv(const Selection &selection);

/// Replaces cells in the row's own text, where they are found from left to right.
void replaceCells(const Selection &selection, const Row &row, const std::map<int, std::string> &cells,
                  std::vector<TextEdit> &edits);

} // namespace countersign::intake
