#include "core/review/outputs/Releasing.h"

#include "core/base/Json.h"
#include "core/base/Recorded.h"
#include "core/base/Text.h"
#include "core/intake/ReleaseFile.h"
#include "core/ledger/records/Batches.h"
#include "core/ledger/records/PaymentChanges.h"
#include "core/ledger/verification/Verification.h"
#include "core/payments/Wording.h"
#include "core/reports/RejectedList.h"
#include "core/review/outputs/Outputs.h"
#include "core/review/outputs/Releases.h"
#include "core/review/runs/Rechecker.h"
#include "core/review/sources/Sources.h"
#include "core/review/workspace/Guards.h"

#include <QDir>

namespace countersign::review {
namespace {

Result<intake::ReleaseFile> fileFor(ledger::Ledger &ledger, const Batch &batch, qint64 number)
{
    CS_LET(brought, ledger::batchEvent(ledger, batch.summary.id));
    CS_LET(source, ledger::sourceOf(ledger, brought));
    QList<Payment> approved;
    for (const PaymentRecord &line : batch.payments) {
        if (line.isReleasable())
            approved << line.payment;
    }
    // The batch's hash keeps two workspaces from giving the bank the same identifier.
    const QString identifier = u"CS%1-%2"_s.arg(brought.hash.first(12).toUpper()).arg(number);
    return intake::writeRelease({source.name, source.bytes}, optionsOf(source, intake::Purpose::Batch),
                                approved, {number, ledger.now(), identifier});
}

QString remedyFor(BatchId batch, qint64 number)
{
    return Tr::tr("Release %1 is recorded, and its payments are locked. Write it again to another file "
                  "(release %2 --again %1 -o FILE).")
        .arg(number)
        .arg(batch);
}

/// From the decision that rejected each line, which may have been made before its file was corrected.
Result<QHash<PaymentId, QString>> messagesFor(ledger::Ledger &ledger, const Batch &batch)
{
    QHash<PaymentId, QString> messages;
    for (const PaymentRecord &line : batch.payments) {
        if (line.status != Status::Rejected || line.officer.isEmpty())
            continue;
        CS_LET(lineage, lineageOf(ledger, line));
        Event last;
        for (const PaymentRecord &self : std::as_const(lineage)) {
            CS_LET(events, ledger.eventsOfPayment(self.id));
            for (const Event &event : std::as_const(events)) {
                if ((event.kind == ledger::event::decision || event.kind == ledger::event::overruling) &&
                    event.id > last.id)
                    last = event;
            }
        }
        if (const QString message = textAt(ledger::payloadOf(last), "message"); !message.isEmpty())
            messages.insert(line.id, message);
    }
    return messages;
}

/// Lists what is not paid beside the release's file, and returns the list's path. Empty if there is nothing.
Result<QString> listUnpaid(ledger::Ledger &ledger, const Batch &batch, const QString &path,
                           const QString &remedy)
{
    if (batch.summary.rejected.count == 0 && batch.unreadable.isEmpty())
        return QString();
    CS_LET(messages, messagesFor(ledger, batch));
    CS_LET(brought, ledger::batchEvent(ledger, batch.summary.id));
    CS_LET(source, ledger::sourceOf(ledger, brought));
    const QFileInfo target(path);
    const Output list{Output::Kind::Report,
                      target.dir().filePath(target.completeBaseName() + "-rejected.csv"_L1),
                      reports::rejectedList(batch, messages, {source.name, source.bytes},
                                            optionsOf(source, intake::Purpose::Batch))};
    CS_TRY(writeOnCommit(ledger, list, remedy));
    return list.path;
}

Result<Release> lock(ledger::Ledger &ledger, Batch &batch, const QString &path)
{
    CS_LET(earlier, ledger.eventsOfKind(ledger::event::releaseWritten));
    const qint64 number = earlier.size() + 1;
    CS_LET(file, fileFor(ledger, batch, number));
    const QString remedy = remedyFor(batch.summary.id, number);
    // The list comes first, so that no file reaches the bank after a failure that asks for another.
    CS_LET(listPath, listUnpaid(ledger, batch, path, remedy));
    CS_TRY(writeOnCommit(ledger, {Output::Kind::Release, path, file.bytes}, remedy));
    CS_LET(attachment, ledger.attach(file.bytes));
    Json totals = Json::object();
    for (const Sum &sum : batch.summary.releasable.totals.sums())
        totals[sum.currency.code().toStdString()] = sum.withinOneFile().minorUnits;
    const Json payload{
        {"number", number}, {"count", batch.summary.releasable.count}, {"totals_minor", totals}};
    CS_LET(event, ledger.append(ledger::event::releaseWritten, batch.summary.id, payload, attachment));

    ledger::PaymentChanges changes(ledger);
    for (PaymentRecord &line : batch.payments) {
        if (line.isReleasable()) {
            line.release = number;
            changes.released(line);
        }
    }
    CS_TRY(changes.store());

    Release release = releaseFrom(event);
    const QFileInfo target(path);
    if (file.extension == "xlsx"_L1 && target.suffix().toLower() != file.extension)
        release.warnings << Tr::tr("The file is an XLSX workbook, so give it that ending.");
    for (const Sum &sum : release.released.totals.sums()) {
        if (sum.minorUnits < 0)
            release.warnings
                << Tr::tr("The file's credits outweigh its payments: it adds up to %1.").arg(textOf(sum));
    }
    release.rejectedListPath = listPath;
    return release;
}

Result<Release> release(Session &session, const ReleaseRequest &request)
{
    session.report(10, Tr::tr("Checking again"));
    CS_LET(before, standingBatch(session.ledger, request.batch));
    if (before.summary.releasable.count == 0 && before.summary.held.count > 0)
        return fail(ErrorCode::Refused,
                    Tr::tr("Batch %1 has nothing to release until its held payments are decided.")
                        .arg(request.batch));
    if (before.summary.releasable.count == 0)
        return fail(ErrorCode::Refused,
                    Tr::tr("Batch %1 has no approved payment that has not been released or paid.")
                        .arg(request.batch));
    CS_TRY(ledger::verifyBatch(session.ledger, request.batch));
    CS_LET(rechecker, Rechecker::load(session));
    CS_LET(recheck, rechecker.recheck(before, &PaymentRecord::isReleasable,
                                      Recorded::tr("checked again before release")));
    CS_LET(batch, recheck.newlyHeld > 0 ? ledger::loadBatch(session.ledger, request.batch) : before);
    if (request.expected && *request.expected != batch.summary.releasable)
        return fail(ErrorCode::Refused,
                    Tr::tr("The batch has changed since its figures were shown. Look at it again."));

    session.report(50, Tr::tr("Writing the release file"));
    CS_LET(released, batch.summary.releasable.count > 0 ? lock(session.ledger, batch, request.path)
                                                        : Release{.batch = request.batch});
    if (released.number == 0 && QFileInfo::exists(request.path))
        released.warnings << Tr::tr("%1 is an older file. Do not send it again.").arg(request.path);
    if (recheck.newlyHeld > 0)
        released.warnings
            << Tr::tr("Payments held for a finding that no officer has seen: %1.").arg(recheck.newlyHeld);
    if (batch.summary.held.count > 0)
        released.warnings
            << Tr::tr("Held payments stay behind, and can follow later: %1.").arg(batch.summary.held.count);
    released.warnings += warningsOfUnreadable(batch);
    return released;
}

} // namespace

Future<Release> releaseBatch(Workspace &workspace, const ReleaseRequest &request)
{
    return workspace.write<Release>([request](Session &session) { return release(session, request); });
}

Future<Release> releaseAgain(Workspace &workspace, BatchId batch, qint64 number, const QString &path)
{
    return workspace.write<Release>([=](Session &session) -> Result<Release> {
        CS_LET(events, releaseEvents(session.ledger, batch));
        const auto event =
            std::ranges::find(events, number, [](const Event &one) { return releaseFrom(one).number; });
        if (event == events.end()) {
            QStringList sentences{Tr::tr("Batch %1 has no release %2.").arg(batch).arg(number)};
            if (!events.isEmpty())
                sentences << Tr::tr("Its last is release %1.").arg(releaseFrom(events.last()).number);
            return fail(ErrorCode::NotFound, sentences.join(u' '));
        }
        CS_LET(bytes, session.ledger.attachment(event->attachment));
        CS_TRY(session.ledger.append(ledger::event::releaseRepeated, batch, {{"number", number}}));
        CS_LET(lines, ledger::loadBatch(session.ledger, batch));
        CS_LET(listPath, listUnpaid(session.ledger, lines, path, remedyFor(batch, number)));
        CS_TRY(writeOnCommit(session.ledger, {Output::Kind::Release, path, bytes, batch},
                             remedyFor(batch, number)));
        Release release = releaseFrom(*event);
        release.rejectedListPath = listPath;
        release.warnings << Tr::tr(
            "This is a copy of an earlier file. If the bank has that one, do not send this one too.");
        return release;
    });
}

Future<QList<Release>> listReleases(Workspace &workspace, BatchId batch)
{
    return workspace.read<QList<Release>>([batch](Session &session) -> Result<QList<Release>> {
        CS_LET(events, releaseEvents(session.ledger, batch));
        QList<Release> releases;
        std::ranges::transform(events, std::back_inserter(releases), releaseFrom);
        return releases;
    });
}

} // namespace countersign::review
