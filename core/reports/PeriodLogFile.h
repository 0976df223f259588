#pragma once

#include "core/base/Result.h"
#include "core/payments/PeriodLog.h"
#include "core/reports/sheets/Sheet.h"

namespace countersign::reports {

/// A period's log as a file, which is written some entries at a time. Its schema is
/// resources/schemas/period-log.json. Scripts rely on its names, so none is translated.
class PeriodLogFile
{
public:
    static constexpr QLatin1StringView sheetName{"Audit log"};
    static constexpr QByteArrayView jsonEnd{"\n]}\n"};

    PeriodLogFile(const PeriodLog &log, const QDateTime &madeAt, const QString &head);

    /// The JSON before the first entry.
    const QByteArray &jsonStart() const { return m_start; }
    /// With its headings, and no rows.
    static Sheet emptySheet();
    /// What the JSON has before its entries.
    const Sheet &aboutSheet() const { return m_about; }
    static QList<SheetRow> rowsOf(const QList<LogEntry> &entries);

    struct Checked {
        /// An entry to a line, with commas between them.
        QByteArray json;
        /// Counted from that text.
        Tally tally;
    };
    /// Writes the entries, reads them back, and holds them against the schema and against what the ledger
    /// gave. Fails with ErrorCode::Mismatch. Several threads may call it at once.
    Result<Checked> check(const QList<LogEntry> &entries) const;

private:
    QByteArray m_start;
    Sheet m_about;
};

} // namespace countersign::reports
