#pragma once

#include "core/base/Result.h"

namespace countersign::intake {

/// Each is far above real use, and low enough that input past it is refused in seconds.
/// docs/file-formats.md lists them.
enum class Limit {
    FileBytes,
    DocumentBytes, ///< An invoice or an attachment.
    UnzippedBytes,
    Rows,
    TextLines,
    ListedRows, ///< Unreadable and skipped rows together.
    Columns,
    Cells,
    CellBytes,
    RowBytes, ///< Also one token of JSON or XML.
    Nesting,
    Sheets,
    XmlElements, ///< In one payment or statement entry.
};

constexpr qint64 valueOf(Limit limit)
{
    switch (limit) {
    case Limit::FileBytes:
        return 256 << 20;
    case Limit::DocumentBytes:
        return 32 << 20;
    case Limit::UnzippedBytes:
        return 512 << 20;
    case Limit::Rows:
        return 2'000'000;
    case Limit::TextLines:
    case Limit::ListedRows:
        return 100'000;
    case Limit::Columns:
    case Limit::Sheets:
        return 1'000;
    case Limit::Cells:
        return 30'000'000;
    case Limit::CellBytes:
        return 32'767;
    case Limit::RowBytes:
        return 1 << 20;
    case Limit::Nesting:
        return 64;
    case Limit::XmlElements:
        return 1'000'000;
    }
    return 0;
}

constexpr bool exceeds(qint64 amount, Limit limit)
{
    return amount > valueOf(limit);
}

/// The failure that names the limit, and the line if there is one.
[[nodiscard]] tl::unexpected<Error> pastLimit(Limit limit, qint64 line = 0);

} // namespace countersign::intake
