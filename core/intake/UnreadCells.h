#pragma once

#include "core/intake/common/Preview.h"

namespace countersign::intake {

/// What a payment's row has besides its fields, by header. The bank gets it all the same.
using UnreadCells = QMap<QString, QString>;

/// Stands for all the rest of a transfer in a bank's own format. Its value is a hash.
constexpr QLatin1StringView otherDetails{"other_details"};

/// One for each payment of the file's reading.
Result<QList<UnreadCells>> unreadCellsOf(const Source &source, const ReadOptions &options);

} // namespace countersign::intake
