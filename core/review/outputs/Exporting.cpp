#include "core/review/outputs/Exporting.h"

#include "core/base/Json.h"
#include "core/base/Sha256.h"
#include "core/base/Text.h"
#include "core/ledger/records/Batches.h"
#include "core/ledger/verification/Verification.h"
#include "core/reports/FullExport.h"
#include "core/review/browsing/PeriodLogs.h"
#include "core/review/outputs/FullRecord.h"
#include "core/review/outputs/Logs.h"
#include "core/review/outputs/Outputs.h"
#include "core/review/outputs/Reporting.h"
#include "core/review/rules/Rules.h"
#include "core/review/workspace/Guards.h"

namespace countersign::review {
namespace {

/// In the order of the enum.
constexpr std::array<QStringView, 5> exportFormatNames{u"summary", u"full", u"csv", u"xlsx", u"pdf"};

struct Log {
    AuditLog log;
    /// Empty while payments are held.
    QByteArray summary;
};

Result<Log> loadLog(ledger::Ledger &ledger, BatchId batchId)
{
    CS_LET(batch, ledger::loadBatch(ledger, batchId));
    CS_LET(log, logOf(ledger, std::move(batch)));
    CS_LET(policy, ledger::currentPolicy(ledger));
    if (!log.batch.summary.withdrawn) {
        CS_LET(run, periodLogOf(ledger, {.run = batchId}));
        log.briefing = run.briefing;
    }
    if (log.batch.summary.held.count > 0)
        return Log{log};
    const CheckedSummary summary = checkedSummaryOf(log.batch.payments, policy.currency, log.generatedAt);
    log.validated = summary.validated;
    log.reconciled = summary.reconciled;
    return Log{log, summary.text};
}

Result<QByteArray> exportSummary(const Log &loaded)
{
    const BatchSummary &batch = loaded.log.batch.summary;
    if (batch.withdrawn)
        return fail(
            ErrorCode::Refused,
            Tr::tr(
                "Batch %1 was withdrawn or replaced, so it has no summary. Its full record can be exported.")
                .arg(batch.id));
    if (batch.held.count > 0) {
        return fail(ErrorCode::Refused,
                    Tr::tr("Batch %1 has no summary while payments are held (%2 left). Decide them "
                           "first, or export the full record.")
                        .arg(batch.id)
                        .arg(batch.held.count));
    }
    if (!loaded.log.reconciled)
        return fail(ErrorCode::Mismatch,
                    Tr::tr("The summary of batch %1 does not agree with the ledger.").arg(batch.id));
    return loaded.summary;
}

Result<Export> reportAs(ExportFormat format, const reports::BatchReport &report, const Session &session)
{
    if (format == ExportFormat::Csv)
        return Export{reports::toCsv(reports::paymentsSheet(report))};
    if (format == ExportFormat::Xlsx) {
        CS_LET(workbook, reports::toXlsx(reports::allSheets(report), report.madeAt));
        return Export{workbook};
    }
    CS_LET(pdf, reports::toPdf(report, [&](int percent) -> Result<void> {
               session.report(30 + percent * 2 / 3, Tr::tr("Writing the export"));
               return session.stop.stop_requested() ? cancelled() : Result<void>();
           }));
    return Export{pdf.bytes, pdf.warnings};
}

/// An export that waits only for its event.
struct PreparedExport {
    BatchId batch = 0;
    EventId head = 0;
    Export made;
    Json payload;
    std::optional<StagedOutput> file;
};

QStringList warningsOfLog(const AuditLog &log)
{
    QStringList warnings = warningsOfUnreadable(log.batch);
    if (log.batch.summary.superseded)
        warnings << Tr::tr("This export supersedes an earlier one: the batch has changed since.");
    if (log.draft.author == LogAuthor::AgentFailed)
        warnings << Tr::tr("The log was built from the ledger alone, because the summary agent failed: %1")
                        .arg(log.draft.failure.translated());
    return warnings;
}

Result<void> prepareFullRecord(Session &session, PreparedExport &prepared, const QString &path)
{
    CS_LET(file, StagedOutput::unlessNowhere(session.ledger, {Output::Kind::FullRecord, path,
                                                              reports::fullExportOpening, prepared.batch}));
    prepared.file = file;
    prepared.made.bytes = file ? QByteArray() : reports::fullExportOpening;
    CS_LET(body, writeFullRecordBody(session, prepared.batch, [&](const QByteArray &bytes) {
               if (prepared.file)
                   return prepared.file->append(bytes);
               prepared.made.bytes += bytes;
               return Result<void>();
           }));
    prepared.made.warnings = warningsOfLog(body.log);
    prepared.payload["sha256"] = body.seal;
    return {};
}

Result<void> prepareReport(Session &session, PreparedExport &prepared, ExportFormat format,
                           const QString &path)
{
    CS_LET(loaded, loadLog(session.ledger, prepared.batch));
    if (format == ExportFormat::Summary) {
        CS_LET(bytes, exportSummary(loaded));
        prepared.made.bytes = bytes;
    } else {
        CS_LET(report, loadReport(session.ledger, loaded.log));
        CS_LET(made, reportAs(format, report, session));
        prepared.made = made;
        prepared.payload["head"] = report.head.hash;
    }
    prepared.made.warnings = warningsOfLog(loaded.log) + prepared.made.warnings;
    prepared.payload["sha256"] = Sha256::of(prepared.made.bytes);
    CS_LET(file, StagedOutput::unlessNowhere(
                     session.ledger, {Output::Kind::Report, path, prepared.made.bytes, prepared.batch}));
    prepared.file = file;
    return {};
}

Result<Export> recordExport(ledger::Ledger &ledger, const PreparedExport &prepared, ExportFormat format)
{
    CS_TRY(passGate(ledger, access::ExportBatch()));
    CS_LET(since, ledger.database().number(
                      u"SELECT count(*) FROM events WHERE id > ? AND batch_id = ? AND kind <> ?"_s,
                      {prepared.head, prepared.batch, QString(ledger::event::exported)}));
    if (since > 0)
        return outdated();
    CS_LET(event, ledger.append(ledger::event::exported, prepared.batch, prepared.payload));
    Export made = prepared.made;
    std::optional<StagedOutput> file = prepared.file;
    if (format == ExportFormat::Full) {
        CS_LET(end, fullRecordEnd(ledger, event));
        if (file)
            file->endWith(end);
        else
            made.bytes += end;
    }
    if (file)
        file->publishOnCommit(ledger, remedyOfExport());
    return made;
}

} // namespace

QString exportFormatName(ExportFormat format)
{
    return exportFormatNames[size_t(format)].toString();
}

std::optional<ExportFormat> exportFormatNamed(QStringView name)
{
    const auto found = std::ranges::find(exportFormatNames, name);
    return found == exportFormatNames.end() ? std::nullopt
                                            : std::optional(ExportFormat(found - exportFormatNames.begin()));
}

Future<AuditLog> auditLog(Workspace &workspace, BatchId batch)
{
    return workspace.readAtLength<AuditLog>([batch](Session &session) -> Result<AuditLog> {
        CS_LET(loaded, loadLog(session.ledger, batch));
        return std::move(loaded.log);
    });
}

Future<Export> exportBatch(Workspace &workspace, BatchId batch, ExportFormat format, const QString &path,
                           std::stop_token stop)
{
    const auto prepare = [=](Session &session) -> Result<Workspace::Work<Export>> {
        session.report(10, Tr::tr("Writing the export"));
        CS_TRY(ledger::verifyBatch(session.ledger, batch));
        CS_LET(head, session.ledger.head());
        PreparedExport prepared{batch, head.id, {}, {{"format", exportFormatName(format)}}};
        CS_TRY(format == ExportFormat::Full ? prepareFullRecord(session, prepared, path)
                                            : prepareReport(session, prepared, format, path));
        return
            [prepared, format](Session &writing) { return recordExport(writing.ledger, prepared, format); };
    };
    return workspace.prepareAndWrite<Export>(prepare, std::move(stop));
}

} // namespace countersign::review
