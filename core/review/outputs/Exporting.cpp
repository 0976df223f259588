#include "core/review/outputs/Exporting.h"

#include "core/base/Json.h"
#include "core/base/Sha256.h"
#include "core/base/Text.h"
#include "core/ledger/records/Batches.h"
#include "core/ledger/records/PaymentQueries.h"
#include "core/ledger/verification/Verification.h"
#include "core/reports/FullExport.h"
#include "core/reports/Summary.h"
#include "core/review/outputs/Outputs.h"
#include "core/review/outputs/Reporting.h"
#include "core/review/policy/Rules.h"

namespace countersign::review {
namespace {

/// In the order of the enum.
constexpr std::array<QStringView, 5> exportFormatNames{u"summary", u"full", u"csv", u"xlsx", u"pdf"};

/// The summary agent's last draft, unless a status has changed since.
Result<void> addDraft(ledger::Ledger &ledger, AuditLog &log)
{
    CS_LET(drafts, ledger.eventsOfKind(ledger::event::logDrafted, log.batch.summary.id));
    if (drafts.isEmpty())
        return {};
    CS_LET(isStale, ledger::statusChangedAfter(ledger, drafts.last()));
    if (isStale)
        return {};
    const Json payload = ledger::payloadOf(drafts.last());
    log.generatedAt = ledger::timeOf(drafts.last());
    log.draft = {logAuthorNamed(textAt(payload, "author")), textAt(payload, "model"),
                 textAt(payload, "failure")};
    for (const Json &comment : payload.value("commentary", Json::array()))
        log.draft.commentary.insert(numberAt(comment, "payment"), textAt(comment, "text"));
    return {};
}

struct Log {
    AuditLog log;
    /// Empty while payments are held.
    QByteArray summary;
};

Result<Log> loadLog(ledger::Ledger &ledger, BatchId batchId)
{
    CS_LET(batch, ledger::loadBatch(ledger, batchId));
    CS_LET(brought, ledger::batchEvent(ledger, batchId));
    CS_LET(policies, policyVersions(ledger));
    AuditLog log{.batch = batch, .generatedAt = ledger.now()};
    CS_TRY(addDraft(ledger, log));
    log.fourEyes = std::ranges::all_of(policies.mid(brought.policyVersion),
                                       [](const Policy &policy) { return policy.fourEyesAbove.has_value(); });
    if (batch.summary.held.count > 0)
        return Log{log};

    // What is checked is the text that leaves, read back.
    const QByteArray text =
        toBytes(reports::summaryOf(batch.payments, policies.last().currency, log.generatedAt), 2) + '\n';
    const Json summary = Json::parse(text.begin(), text.end());
    log.validated = reports::schemaErrorsIn(summary).isEmpty();
    log.reconciled = log.validated && reports::differencesFrom(summary, batch.payments).isEmpty();
    return Log{log, text};
}

Result<QByteArray> exportSummary(ledger::Ledger &ledger, const Log &loaded)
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
    CS_TRY(ledger.append(ledger::event::exported, batch.id,
                         {{"format", "summary"}, {"sha256", Sha256::of(loaded.summary)}}));
    return loaded.summary;
}

Result<reports::ChainedEvent> chained(ledger::Ledger &ledger, const Event &event, const Event &lastSeen)
{
    if (lastSeen.id + 1 == event.id)
        return reports::ChainedEvent{event, lastSeen.hash};
    CS_LET(previous, ledger.eventWithId(event.id - 1));
    return reports::ChainedEvent{event, previous.value_or(Event()).hash};
}

Result<QByteArray> exportFull(ledger::Ledger &ledger, const AuditLog &log)
{
    const BatchId batch = log.batch.summary.id;
    CS_LET(events, ledger.eventsOfBatch(batch));
    CS_LET(versions, policyVersions(ledger));
    QList<reports::ChainedEvent> chain;
    QMap<int, Policy> policies;
    for (const Event &event : std::as_const(events)) {
        CS_LET(link, chained(ledger, event, chain.isEmpty() ? Event() : chain.last().event));
        chain << link;
        policies.insert(event.policyVersion, versions.value(event.policyVersion));
    }
    Json body = reports::fullExportBody(log, chain, policies);
    CS_LET(event, ledger.append(ledger::event::exported, batch,
                                {{"format", "full"}, {"sha256", reports::sealOf(body)}}));
    CS_LET(head, chained(ledger, event, events.last()));
    return reports::finishFullExport(std::move(body), head);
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

Result<Export> recordExport(Session &session, const Log &loaded, ExportFormat format)
{
    ledger::Ledger &ledger = session.ledger;
    if (format == ExportFormat::Summary || format == ExportFormat::Full) {
        CS_LET(bytes, format == ExportFormat::Summary ? exportSummary(ledger, loaded)
                                                      : exportFull(ledger, loaded.log));
        return Export{bytes};
    }
    CS_LET(report, loadReport(ledger, loaded.log));
    CS_LET(made, reportAs(format, report, session));
    CS_TRY(ledger.append(ledger::event::exported, report.batch.summary.id,
                         {{"format", exportFormatName(format)},
                          {"sha256", Sha256::of(made.bytes)},
                          {"head", report.head.hash}}));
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
    const auto work = [=](Session &session) -> Result<Export> {
        session.report(10, Tr::tr("Writing the export"));
        CS_TRY(ledger::verifyBatch(session.ledger, batch));
        CS_LET(loaded, loadLog(session.ledger, batch));
        CS_LET(made, recordExport(session, loaded, format));
        if (!path.isEmpty())
            CS_TRY(
                writeOnCommit(session.ledger,
                              {format == ExportFormat::Full ? Output::Kind::FullRecord : Output::Kind::Report,
                               path, made.bytes, batch},
                              Tr::tr("The export is recorded. Export again, to another file.")));

        const AuditLog &log = loaded.log;
        QStringList warnings = warningsOfUnreadable(log.batch) + made.warnings;
        if (log.batch.summary.superseded)
            warnings << Tr::tr("This export supersedes an earlier one: the batch has changed since.");
        if (log.draft.author == LogAuthor::AgentFailed)
            warnings << Tr::tr(
                            "The log was built from the ledger alone, because the summary agent failed: %1")
                            .arg(log.draft.failure);
        return Export{made.bytes, warnings};
    };
    return workspace.write<Export>(work, std::move(stop));
}

} // namespace countersign::review
