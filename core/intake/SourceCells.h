#pragma once

#include "core/base/Result.h"
#include "core/intake/common/Preview.h"

#include <QMap>
#include <functional>

namespace countersign::intake {

/// A cell of a payment's row that is not empty.
struct SourceCell {
    /// Or the column's number, if it has none.
    QString header;
    QString text;
    /// It gave one of the payment's fields.
    bool isRead = false;

    bool operator==(const SourceCell &) const = default;
};

using SourceRow = QList<SourceCell>;

/// The header of the one cell of a line of free text.
constexpr QLatin1StringView wholeLine{"text"};

/// Visits each payment of the file's reading with its row. That of a bank's own format has no cells.
Result<void> forEachSourceRow(const Source &source, const ReadOptions &options,
                              const std::function<void(const Payment &, const SourceRow &)> &visit);

/// What a payment's row has besides its fields, by header. The bank gets it all the same.
using UnreadCells = QMap<QString, QString>;

/// Stands for all the rest of a transfer in a bank's own format. Its value is a hash.
constexpr QLatin1StringView otherDetails{"other_details"};

/// One for each payment of the file's reading.
Result<QList<UnreadCells>> unreadCellsOf(const Source &source, const ReadOptions &options);

} // namespace countersign::intake
