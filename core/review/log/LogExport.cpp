#include "core/review/log/LogExport.h"

#include "core/base/Files.h"
#include "core/base/Text.h"
#include "core/ledger/records/LogQueries.h"
#include "core/ledger/verification/Verification.h"
#include "core/reports/PeriodLogFile.h"
#include "core/review/browsing/PeriodLogs.h"
#include "core/review/outputs/Outputs.h"
#include "core/review/workspace/Session.h"

#include <deque>
#include <future>

namespace countersign::review {
namespace {

using reports::PeriodLogFile;

constexpr qsizetype entriesAtOnce = 1000;
constexpr size_t partsUnderWay = 3;

struct LogPart {
    PeriodLogFile::Checked checked;
    QList<reports::SheetRow> rows;
    QByteArray csv;
};

/// Reads a log's entries on this thread, and has them checked and rendered on others.
class LogParts
{
public:
    LogParts(Session &session, const PeriodLog &log, const PeriodLogFile &file, LogFormat format)
        : m_session(session),
          m_log(log),
          m_file(file),
          m_format(format)
    {
    }

    /// Empty after the last, once all of them add up to what the ledger counted.
    Result<std::optional<LogPart>> next()
    {
        while (m_underWay.size() < partsUnderWay && m_read < m_log.ids.size())
            CS_TRY(startPart());
        CS_TRY(verifyUpTo(m_underWay.empty() ? m_log.batches.size() : 0));
        if (m_underWay.empty() && m_written != m_log.shown)
            return fail(ErrorCode::Mismatch,
                        Tr::tr("The log’s entries do not add up to the ledger’s figures."));
        if (m_underWay.empty())
            return std::nullopt;
        CS_LET(part, m_underWay.front().get());
        m_underWay.pop_front();
        m_written.count += part.checked.tally.count;
        for (const Sum &sum : part.checked.tally.totals.sums())
            m_written.totals.add(sum);
        return std::move(part);
    }

private:
    Result<void> verifyUpTo(qsizetype batches)
    {
        for (; m_verified < batches; ++m_verified)
            CS_TRY(ledger::verifyBatch(m_session.ledger, m_log.batches[m_verified]));
        return {};
    }

    Result<void> startPart()
    {
        if (m_session.stop.stop_requested())
            return cancelled();
        CS_LET(entries, ledger::entriesWithIds(m_session.ledger, m_log.ids.mid(m_read, entriesAtOnce)));
        // In step with the entries, so that the other threads have work meanwhile.
        CS_TRY(verifyUpTo(m_log.batches.size() * (m_read + entries.size()) / m_log.ids.size()));
        m_read += entries.size();
        m_session.report(int(1 + 98 * m_read / m_log.ids.size()), Tr::tr("Writing the export"));
        m_underWay.push_back(
            std::async(std::launch::async, [this, part = std::move(entries)] { return render(part); }));
        return {};
    }

    Result<LogPart> render(const QList<LogEntry> &entries) const
    {
        CS_LET(checked, m_file.check(entries));
        LogPart part{checked};
        if (m_format == LogFormat::Xlsx)
            part.rows = PeriodLogFile::rowsOf(entries);
        if (m_format == LogFormat::Csv)
            part.csv = reports::toCsvRows(PeriodLogFile::rowsOf(entries));
        return part;
    }

    Session &m_session;
    const PeriodLog &m_log;
    const PeriodLogFile &m_file;
    LogFormat m_format;
    qsizetype m_read = 0;
    Tally m_written;
    qsizetype m_verified = 0;
    /// Last, so that they end before the rest goes.
    std::deque<std::future<Result<LogPart>>> m_underWay;
};

Result<void> writeWorkbook(ledger::Ledger &ledger, LogParts &parts, const PeriodLogFile &file,
                           const LogFile &target)
{
    reports::Sheet entries = PeriodLogFile::emptySheet();
    entries.moreRows = [&] {
        return parts.next().map(
            [](const std::optional<LogPart> &part) { return part.value_or(LogPart()).rows; });
    };
    CS_LET(bytes, reports::toXlsx({entries, file.aboutSheet()}, ledger.now()));
    return StagedOutput::of(ledger, {Output::Kind::Report, target.path, bytes, 0, target.isSigned})
        .and_then(&StagedOutput::publish);
}

Result<void> writeText(ledger::Ledger &ledger, LogParts &parts, const PeriodLogFile &file,
                       const LogFile &target)
{
    const bool isJson = target.format == LogFormat::Json;
    const QByteArray start = isJson ? file.jsonStart() : reports::toCsv(PeriodLogFile::emptySheet());
    CS_LET(staged, StagedOutput::of(ledger, {Output::Kind::Report, target.path, start, 0, target.isSigned}));
    for (QByteArray comma;; comma = ",") {
        CS_LET(part, parts.next());
        if (!part)
            break;
        CS_TRY(staged.append(isJson ? comma + part->checked.json : part->csv));
    }
    CS_TRY(staged.append(isJson ? PeriodLogFile::jsonEnd.toByteArray() : QByteArray()));
    return staged.publish();
}

} // namespace

Future<Tally> exportLog(Workspace &workspace, const LogQuery &query, const LogFile &target,
                        std::stop_token stop)
{
    const auto work = [=](Session &session) -> Result<Tally> {
        const LogFormat format = target.format;
        CS_LET(log, periodLogOf(session.ledger, query));
        if (format == LogFormat::Xlsx && log.ids.size() > reports::mostRowsInSheet)
            return fail(ErrorCode::LimitExceeded,
                        Tr::tr("A workbook holds at most %L1 entries. Choose a shorter period, or CSV.")
                            .arg(reports::mostRowsInSheet));
        CS_LET(head, session.ledger.head());
        const PeriodLogFile file(log, session.ledger.now(), head.hash);
        CS_TRY(file.check({}));

        LogParts parts(session, log, file, format);
        CS_TRY(format == LogFormat::Xlsx ? writeWorkbook(session.ledger, parts, file, target)
                                         : writeText(session.ledger, parts, file, target));
        return log.shown;
    };
    return workspace.readAtLength<Tally>(work, std::move(stop));
}

} // namespace countersign::review
