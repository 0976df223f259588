#include "core/review/watching/Arrivals.h"

#include "core/base/Sha256.h"
#include "core/base/Text.h"
#include "core/documents/Reading.h"
#include "core/intake/Formats.h"
#include "core/ledger/Ledger.h"
#include "core/reports/RejectedList.h"
#include "core/review/Reviewing.h"
#include "core/review/browsing/Browsing.h"

namespace countersign::review {

namespace {

/// Also a run that was withdrawn, an import that was undone, and a release file.
Result<bool> isInLedger(Workspace &workspace, const QByteArray &bytes)
{
    return workspace
        .read<bool>([sha256 = Sha256::of(bytes)](Session &session) {
            return session.ledger.database()
                .number(u"SELECT count(*) FROM attachments WHERE sha256 = ?"_s, {sha256})
                .map([](qint64 count) { return count > 0; });
        })
        .result();
}

tl::unexpected<Error> needsOfficer(const QString &question)
{
    return fail(ErrorCode::Ambiguous, question);
}

Result<Arrival> takeRun(Workspace &workspace, const Input &input, const intake::Preview &preview,
                        bool withModel)
{
    if (preview.question)
        return needsOfficer(preview.question->message);
    if (preview.isLikeStatement)
        return needsOfficer(Tr::tr("The table looks like a statement, and not like a run."));
    // Any note or letter reads as free text.
    if (preview.format == "text"_L1 || preview.reading->payments.isEmpty())
        return needsOfficer(Tr::tr("The file is no table of payments and no bank file."));
    CS_LET(overlap, findOverlap(workspace, input).result());
    if (overlap)
        return needsOfficer(Tr::tr("It shares most lines with batch %1, and may be meant to replace it.")
                                .arg(overlap->batch));
    CS_LET(earlier, listBatches(workspace).result());
    CS_LET(batch, reviewBatch(workspace, {input, withModel}).result());
    const bool isNew = std::ranges::count(earlier, batch.summary.id, &BatchSummary::id) == 0;
    return Arrival{.kind = isNew ? Arrival::Run : Arrival::Known, .batch = batch.summary};
}

Result<Arrival> takeInvoice(Workspace &workspace, const QString &path)
{
    CS_LET(report, importInvoicesNow(workspace, {path}, {}, [](qsizetype, qsizetype) {}));
    if (!report.unreadable.isEmpty())
        return fail(ErrorCode::Unreadable, report.unreadable.first().cause);
    return Arrival{.kind = report.added > 0 ? Arrival::Invoice : Arrival::Known, .invoices = report};
}

Result<Arrival> takeFile(Workspace &workspace, const QString &path, bool withModel)
{
    CS_LET(source, intake::loadSource(path));
    if (documents::isDocument(source.bytes) || path.endsWith(".pdf"_L1, Qt::CaseInsensitive))
        return takeInvoice(workspace, path);
    CS_LET(isKnown, isInLedger(workspace, source.bytes));
    if (isKnown || reports::isRejectedList(source.bytes))
        return Arrival();
    const Input input{source};
    CS_LET(options, readOptions(workspace, input, intake::Purpose::Batch).result());
    CS_LET(preview, intake::preview(source, options));
    if (!intake::comesFromBank(preview.format))
        return takeRun(workspace, input, preview, withModel);
    CS_LET(report, importFromBank(workspace, {input}).result());
    return Arrival{.kind = Arrival::Statement, .report = report};
}

} // namespace

QString nameOf(Arrival::Kind kind)
{
    return std::array{u"run"_s, u"statement"_s, u"invoice"_s, u"known"_s, u"question"_s, u"unreadable"_s}.at(
        kind);
}

Result<Arrival> takeArrival(Workspace &workspace, const QString &path, bool withModel)
{
    Result<Arrival> taken = takeFile(workspace, path, withModel);
    using enum ErrorCode;
    if (!taken && QList{Ambiguous, Unreadable, LimitExceeded, ControlTotals, Refused, NotFound}.contains(
                      taken.error().code))
        taken = Arrival{.kind = taken.error().code == Ambiguous ? Arrival::Question : Arrival::Unreadable,
                        .message = taken.error().message};
    if (taken)
        taken->path = path;
    return taken;
}

} // namespace countersign::review
