#pragma once

#include "core/intake/common/Attempt.h"
#include "core/reports/release/ReleaseFile.h"

namespace countersign::reports {

/// A source as it was read, and which of its rows are released.
struct Selection {
    const intake::Source &source;
    const intake::ReadOptions &options;
    const intake::Examination &examination;
    const ReleaseStamp &stamp;
    /// One for each of Examination::roles.
    std::vector<bool> isApproved;
    /// Otherwise a table's own totals are left out.
    bool keepsTotals = true;

    /// Whether the row stays behind: a payment that is not approved, readable or not, or a note.
    bool leavesOut(size_t row) const
    {
        const intake::RowRole role = examination.roles[row];
        return role != intake::RowRole::Frame && role != intake::RowRole::Total && !isApproved[row];
    }
};

Result<QByteArray> writeText(const Selection &selection);
Result<QByteArray> writeCsv(const Selection &selection);
/// Also JSON Lines.
Result<QByteArray> writeJson(const Selection &selection);
Result<QByteArray> writeXlsx(const Selection &selection);
Result<QByteArray> writePain001(const Selection &selection);
Result<QByteArray> writeNacha(const Selection &selection);

} // namespace countersign::reports
