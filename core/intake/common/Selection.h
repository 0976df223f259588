#pragma once

#include "core/intake/common/Attempt.h"

#include <QDateTime>

/// What every writer of a release file is given.
namespace countersign::intake {

/// What makes one release unlike any other.
struct ReleaseStamp {
    /// Unique in the workspace.
    qint64 number = 0;
    QDateTime time;
    /// Unique, and 24 characters at most.
    QString identifier;
    /// If it is valid, it takes the place of every execution date.
    QDate executionDate;
};

/// A source as it was read, and which of its rows are released.
struct Selection {
    const Source &source;
    const ReadOptions &options;
    const Examination &examination;
    const ReleaseStamp &stamp;
    /// One for each of Examination::roles.
    std::vector<bool> isApproved;
    /// Otherwise a table's own totals are left out.
    bool keepsTotals = true;

    /// Whether the row stays behind: a payment that is not approved, readable or not, or a note.
    bool leavesOut(size_t row) const
    {
        const RowRole role = examination.roles[row];
        return role != RowRole::Frame && role != RowRole::Total && !isApproved[row];
    }
};

/// Text, CSV and JSON are released by cutting the source, so that all that stays is byte for byte as it was.
struct TextEdit {
    Span span;
    std::string replacement;
};

/// In the source's own encoding.
Result<QByteArray> edited(const DecodedText &text, std::vector<TextEdit> edits);

} // namespace countersign::intake
