#include "core/review/outputs/Releasing.h"

#include "core/base/Json.h"
#include "core/base/Message.h"
#include "core/base/Text.h"
#include "core/intake/ReleaseFile.h"
#include "core/ledger/projections/Changes.h"
#include "core/ledger/records/Batches.h"
#include "core/ledger/records/PaymentQueries.h"
#include "core/ledger/verification/Verification.h"
#include "core/payments/Wording.h"
#include "core/reports/RejectedList.h"
#include "core/review/outputs/Departure.h"
#include "core/review/outputs/Outputs.h"
#include "core/review/outputs/Releases.h"
#include "core/review/runs/Rechecker.h"
#include "core/review/sources/Sources.h"
#include "core/review/workspace/Guards.h"

#include <QDir>

namespace countersign::review {
namespace {

/// A line of text is copied as it stands, with all the payments that the agent read from it.
Result<void> requireWholeLines(const Batch &batch, const Departure &departure)
{
    const QList<PaymentId> ids = idsOf(departure.leaving);
    const QSet<PaymentId> leaving(ids.begin(), ids.end());
    QHash<int, bool> goes;
    for (const PaymentRecord &line : batch.payments) {
        if (line.sourceText.isEmpty())
            continue;
        const bool leaves = leaving.contains(line.id);
        if (goes.value(line.payment.line, leaves) != leaves)
            return fail(ErrorCode::Refused,
                        Tr::tr("Line %1 holds several payments, and can only be released whole. Decide them "
                               "alike, or bring a corrected file with one payment a line.")
                            .arg(line.payment.line));
        goes.insert(line.payment.line, leaves);
    }
    return {};
}

Result<intake::ReleaseFile> fileFor(ledger::Ledger &ledger, const Batch &batch, const Departure &departure,
                                    qint64 number, QDate executionDate)
{
    CS_LET(brought, ledger::batchEvent(ledger, batch.summary.id));
    CS_LET(source, ledger::sourceOf(ledger, brought));
    CS_TRY(requireWholeLines(batch, departure));
    QList<Payment> approved;
    std::ranges::transform(departure.leaving, std::back_inserter(approved), &PaymentRecord::payment);
    // The batch's hash keeps two workspaces from giving the bank the same identifier.
    const QString identifier = u"CS%1-%2"_s.arg(brought.hash.first(12).toUpper()).arg(number);
    return intake::writeRelease({source.details.name, source.bytes},
                                optionsOf(source, intake::Purpose::Batch), approved,
                                {number, ledger.now(), identifier, executionDate});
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
        CS_LET(lineage, ledger::lineageOf(ledger, line));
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

/// Lists what is not paid beside the release's file. Empty if there is nothing.
Result<std::optional<StagedOutput>> listUnpaid(ledger::Ledger &ledger, const Batch &batch,
                                               const QString &path)
{
    if (batch.summary.rejected.count == 0 && batch.unreadable.isEmpty())
        return std::nullopt;
    CS_LET(messages, messagesFor(ledger, batch));
    CS_LET(brought, ledger::batchEvent(ledger, batch.summary.id));
    CS_LET(source, ledger::sourceOf(ledger, brought));
    const QFileInfo target(path);
    const Output list{Output::Kind::Report,
                      target.dir().filePath(target.completeBaseName() + "-rejected.csv"_L1),
                      reports::rejectedList(batch, messages, {source.details.name, source.bytes},
                                            optionsOf(source, intake::Purpose::Batch)),
                      0, false};
    return StagedOutput::of(ledger, list);
}

/// A release's file and its list, on the disk.
struct Delivery {
    std::optional<StagedOutput> list;
    StagedOutput file;

    static Result<Delivery> of(ledger::Ledger &ledger, const Batch &batch, const Output &output)
    {
        CS_LET(list, listUnpaid(ledger, batch, output.path));
        CS_LET(file, StagedOutput::of(ledger, output));
        return Delivery{list, file};
    }

    void publishOnCommit(ledger::Ledger &ledger, Release &release, BatchId batch) const
    {
        // The list comes first, so that no file reaches the bank after a failure that asks for another.
        if (list) {
            list->publishOnCommit(ledger, remedyFor(batch, release.number));
            release.rejectedListPath = list->path();
        }
        file.publishOnCommit(ledger, remedyFor(batch, release.number));
    }
};

/// What a release would do, as of one event.
struct ReleasePlan {
    EventId head = 0;
    qint64 number = 0;
    /// With what the last checks changed.
    Batch batch;
    Rechecker::Outcome recheck;
    Departure departure;

    bool writesTheSameAs(const ReleasePlan &other) const
    {
        const auto standing = [](const PaymentRecord &line) {
            return std::tuple(line.id, line.status, line.isLocked());
        };
        return number == other.number && departure.tally == other.departure.tally &&
               std::ranges::equal(batch.payments, other.batch.payments, {}, standing, standing);
    }
};

Result<Release> lock(ledger::Ledger &ledger, const ReleasePlan &plan, const intake::ReleaseFile &file,
                     const Delivery &delivery, QDate newDate)
{
    const Batch &batch = plan.batch;
    const qint64 number = plan.number;
    CS_LET(attachment, ledger.attach(file.bytes));
    Json totals = Json::object();
    for (const Sum &sum : plan.departure.tally.totals.sums())
        totals[sum.currency.code().toStdString()] = sum.withinOneFile().minorUnits;
    const Period days = newDate.isValid() ? Period{newDate, newDate} : plan.departure.days;
    const Json payload{{"number", number},
                       {"count", plan.departure.tally.count},
                       {"totals_minor", totals},
                       {"first_day", isoDate(days.from)},
                       {"last_day", isoDate(days.to)},
                       {"has_new_date", int(newDate.isValid())}};
    CS_LET(event, ledger.append(ledger::event::releaseWritten, batch.summary.id, payload, attachment));

    ledger::Changes changes(ledger);
    for (const PaymentRecord &line : plan.departure.leaving)
        changes.add(line, ledger::Released{number});
    CS_TRY(changes.store());

    Release release = releaseFrom(event);
    delivery.publishOnCommit(ledger, release, batch.summary.id);
    const QFileInfo target(delivery.file.path());
    if (file.extension == "xlsx"_L1 && target.suffix().toLower() != file.extension)
        release.warnings << Tr::tr("The file is an XLSX workbook, so give it that ending.");
    release.warnings += file.warnings;
    return release;
}

Result<Batch> batchToRelease(ledger::Ledger &ledger, const ReleaseRequest &request)
{
    CS_LET(before, standingBatch(ledger, request.batch));
    if (before.summary.releasable.count == 0 && before.summary.held.count > 0)
        return fail(ErrorCode::Refused,
                    Tr::tr("Batch %1 has nothing to release until its held payments are decided.")
                        .arg(request.batch));
    if (before.summary.releasable.count == 0)
        return fail(ErrorCode::Refused,
                    Tr::tr("Batch %1 has no approved payment that has not been released or paid.")
                        .arg(request.batch));
    CS_TRY(ledger::verifyBatch(ledger, request.batch));
    CS_TRY(requireNoBreach(ledger));
    return std::move(before);
}

Result<ReleasePlan> planRelease(Session &session, const ReleaseRequest &request, Batch batch,
                                const QList<Doubt> &doubts)
{
    CS_LET(rechecker, Rechecker::load(session));
    CS_LET(recheck, rechecker.recheck(batch, doubts, &PaymentRecord::isReleasable));
    const Departure departure = departureOf(batch);
    if (departure.leaving.isEmpty() && recheck.changed.isEmpty())
        return fail(ErrorCode::Refused, departure.warnings.join(u' '));
    if (request.expected && *request.expected != departure.tally)
        return fail(ErrorCode::Refused,
                    Tr::tr("The batch has changed since its figures were shown. Look at it again."));

    CS_LET(earlier, session.ledger.eventsOfKind(ledger::event::releaseWritten));
    CS_LET(head, session.ledger.head());
    return ReleasePlan{head.id, earlier.size() + 1, std::move(batch), recheck, departure};
}

struct PreparedRelease {
    QList<Doubt> doubts;
    ReleasePlan plan;
    intake::ReleaseFile file;
    /// Empty if the checks hold every line that was about to go.
    std::optional<Delivery> delivery;
};

/// The plan again, if anyone has written since.
Result<ReleasePlan> confirmPlan(Session &session, const ReleaseRequest &request,
                                const PreparedRelease &prepared)
{
    CS_LET(head, session.ledger.head());
    if (head.id == prepared.plan.head)
        return prepared.plan;
    CS_LET(batch, batchToRelease(session.ledger, request));
    CS_LET(plan, planRelease(session, request, std::move(batch), prepared.doubts));
    if (!plan.writesTheSameAs(prepared.plan))
        return outdated();
    return std::move(plan);
}

/// By then its holder will have noticed, if it was not they who lost it.
Result<QStringList> warningsOfLostKeys(ledger::Ledger &ledger, const Departure &departure)
{
    constexpr int daysOfDoubt = 30;
    CS_LET(keys, ledger.keyRegister());
    QStringList warnings;
    for (const EnrolledKey &key : keys.all()) {
        if (key.isLost() && key.retirement->time.daysTo(ledger.now()) <= daysOfDoubt &&
            std::ranges::count(departure.leaving, key.holder, &PaymentRecord::officer) > 0)
            warnings << Tr::tr("%1 approved some of these payments, and %2 has lately retired a key of "
                               "theirs as lost. Ask them before you send the file.")
                            .arg(key.holder, key.retirement->by);
    }
    return warnings;
}

Result<Release> release(Session &session, const ReleaseRequest &request, const PreparedRelease &prepared)
{
    CS_TRY(passGate(session.ledger, access::ReleaseBatch()));
    CS_LET(plan, confirmPlan(session, request, prepared));
    const auto &[head, number, batch, recheck, departure] = plan;
    CS_TRY(recheck.store(session.ledger,
                         Message::tr("checked again before release", "rechecked_before_release")));
    CS_LET(released, prepared.delivery ? lock(session.ledger, plan, prepared.file, *prepared.delivery,
                                              request.executionDate)
                                       : Release{.batch = request.batch});
    if (released.number == 0 && QFileInfo::exists(request.path))
        released.warnings << Tr::tr("%1 is an older file. Do not send it again.").arg(request.path);
    if (recheck.newlyHeld > 0)
        released.warnings
            << Tr::tr("Payments held for a finding that no officer has seen: %1.").arg(recheck.newlyHeld);
    if (batch.summary.held.count > 0)
        released.warnings
            << Tr::tr("Held payments stay behind, and can follow later: %1.").arg(batch.summary.held.count);
    CS_LET(ofKeys, warningsOfLostKeys(session.ledger, departure));
    released.warnings += ofKeys + departure.warnings + warningsOfUnreadable(batch);
    return released;
}

Result<Workspace::Work<Release>> prepareRelease(Session &session, const ReleaseRequest &request)
{
    if (const QDate day = request.executionDate, today = session.ledger.now().date();
        day.isValid() && (day < today || day > today.addYears(1)))
        return fail(ErrorCode::Refused,
                    Tr::tr("The execution date must lie between today and a year from now."));
    session.report(10, Tr::tr("Checking again"));
    CS_LET(batch, batchToRelease(session.ledger, request));
    CS_LET(reading, readAgain(session, request.batch));
    CS_LET(plan, planRelease(session, request, std::move(batch), reading.doubts));
    PreparedRelease prepared{reading.doubts, plan};
    if (!plan.departure.leaving.isEmpty()) {
        session.report(50, Tr::tr("Writing the release file"));
        CS_LET(file, fileFor(session.ledger, plan.batch, plan.departure, plan.number, request.executionDate));
        CS_LET(delivery,
               Delivery::of(session.ledger, plan.batch, {Output::Kind::Release, request.path, file.bytes}));
        prepared.file = file;
        prepared.delivery = delivery;
    }
    return [request, prepared](Session &writing) { return release(writing, request, prepared); };
}

} // namespace

Future<Release> releaseBatch(Workspace &workspace, const ReleaseRequest &request)
{
    return workspace.prepareAndWrite<Release>(
        [request](Session &session) { return prepareRelease(session, request); });
}

Future<Release> releaseAgain(Workspace &workspace, BatchId batch, qint64 number, const QString &path)
{
    return workspace.prepareAndWrite<Release>([=](Session &session) -> Result<Workspace::Work<Release>> {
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
        CS_LET(lines, ledger::loadBatch(session.ledger, batch));
        CS_LET(delivery, Delivery::of(session.ledger, lines, {Output::Kind::Release, path, bytes, batch}));
        return [batch, number, delivery, written = *event](Session &writing) -> Result<Release> {
            CS_TRY(passGate(writing.ledger, access::ReleaseBatch()));
            CS_TRY(writing.ledger.append(ledger::event::releaseRepeated, batch, {{"number", number}}));
            Release release = releaseFrom(written);
            delivery.publishOnCommit(writing.ledger, release, batch);
            release.warnings << Tr::tr(
                "This is a copy of an earlier file. If the bank has that one, do not send this one too.");
            return release;
        };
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
