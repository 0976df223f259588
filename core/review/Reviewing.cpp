#include "core/review/Reviewing.h"

#include "core/base/Json.h"
#include "core/base/Message.h"
#include "core/base/Text.h"
#include "core/checks/Verdicts.h"
#include "core/intake/Formats.h"
#include "core/ledger/cache/Index.h"
#include "core/ledger/cache/Tallies.h"
#include "core/ledger/records/Batches.h"
#include "core/ledger/verification/Verification.h"
#include "core/matching/IndexBuilder.h"
#include "core/review/rules/Rules.h"
#include "core/review/runs/Rechecker.h"
#include "core/review/runs/Revision.h"
#include "core/review/sources/Overlaps.h"
#include "core/review/sources/Sources.h"
#include "core/review/workspace/Guards.h"

#include <future>

namespace countersign::review {
namespace {

/// The batch and its export have to fit in memory. History may be ten times as long.
constexpr qsizetype mostLines = 200'000;

/// What can be worked out of a run before the lock is taken.
struct ReadRun {
    ReadInput read;
    QString fingerprint;
    /// Only for a correction: the file that it corrects, as this version reads it, and its own.
    Revision::File original;
    Revision::File corrected;
    /// As they were at that event.
    std::optional<matching::KnownPayments> known;
    EventId knownAt = 0;
};

/// Empty if this version cannot read it.
Revision::File fileOfBatch(Session &session, BatchId batch)
{
    return {readAgain(session, batch).value_or(intake::Reading()),
            unreadCellsOf(session.ledger, batch).value_or(QList<intake::UnreadCells>())};
}

/// That of the batch that has these very bytes, if only a change of the reader has given it another.
Result<QString> fingerprintInLedger(Session &session, const ReadInput &read)
{
    const QString fingerprint = fingerprintOf(read.reading);
    CS_LET(earlier, ledger::fingerprintsOfFile(session.ledger, read.source.sha256));
    for (const auto [batch, stored] : earlier.asKeyValueRange()) {
        if (stored == fingerprint || readAgain(session, batch).map(fingerprintOf) == fingerprint)
            return stored;
    }
    // The same payments to another bank, or with another status, are not the same run.
    CS_LET(alike, ledger::batchWithFingerprint(session.ledger, fingerprint));
    if (alike == 0)
        return fingerprint;
    CS_LET(unread, unreadCellsOf(read.source));
    const QString ofRows = fingerprintOfRows(read.reading, unread);
    const Revision::File other = fileOfBatch(session, alike);
    return ofRows == fingerprintOfRows(other.reading, other.unread) ? fingerprint
                                                                    : Sha256::of(ofRows.toLatin1());
}

/// Also loads the known payments, which takes about as long.
Result<ReadRun> readRun(Session &session, const Input &input)
{
    Result<matching::KnownPayments> known;
    CS_LET(read, readInput(session, input, intake::Purpose::Batch,
                           [&] { known = ledger::loadKnownPayments(session.ledger); }));
    CS_TRY(known);
    if (intake::comesFromBank(read.reading.format))
        return fail(
            ErrorCode::Refused,
            Tr::tr("A %1 statement lists payments already made. Reconcile it, or import it as history.")
                .arg(read.reading.format));
    if (read.reading.payments.size() > mostLines)
        return fail(ErrorCode::LimitExceeded,
                    Tr::tr("A batch may have at most %1 payments. Split the file.").arg(mostLines));
    CS_LET(fingerprint, fingerprintInLedger(session, read));
    CS_LET(head, session.ledger.head());
    return ReadRun{std::move(read), fingerprint, {}, {}, std::move(*known), head.id};
}

QList<PaymentRecord> recordsOf(const QList<Payment> &payments, BatchId batch, PaymentId firstId)
{
    QList<PaymentRecord> records;
    records.reserve(payments.size());
    for (const Payment &payment : payments)
        records.append({.id = firstId++, .batch = batch, .payment = payment});
    return records;
}

/// Undated text keeps the date of the batch that it corrects, or none of its lines would be unchanged.
Result<Input> asCorrectionOf(Session &session, BatchId batch, Input input)
{
    CS_LET(event, ledger::batchEvent(session.ledger, batch));
    CS_LET(source, ledger::sourceOf(session.ledger, event));
    const intake::ReadOptions before = optionsOf(source, intake::Purpose::Batch);
    if (input.date.isNull())
        input.date = before.date;
    input.currency = input.currency.value_or(before.currency);
    return input;
}

Result<Batch> batchSeenBefore(Session &session, BatchId same, BatchId revises)
{
    if (revises != 0 && revises != same) {
        return fail(ErrorCode::Refused,
                    Tr::tr("These payments are already batch %1. Withdraw it before they replace batch %2.")
                        .arg(same)
                        .arg(revises));
    }
    CS_LET(batch, ledger::loadBatch(session.ledger, same));
    batch.warnings << Tr::tr("These payments were reviewed before, as batch %1. It is shown as it stands, "
                             "and nothing was added.")
                          .arg(same);
    return std::move(batch);
}

/// Gives each of the batch's lines its first verdict.
Result<void> judge(Session &session, ledger::NewBatch &batch, matching::KnownPayments &index,
                   const std::optional<Revision> &revision, const QList<Doubt> &doubts)
{
    for (const matching::IndexBlock &block : std::as_const(batch.lines.index))
        index.add(block, ledger::indexSourceOf(batch.source.details, batch.source.sha256));
    for (const PaymentRecord &line : std::as_const(batch.lines.records)) {
        if (line.isLocked() || !line.officer.isEmpty())
            index.setStanding(line.id, matching::standingOf(line));
    }
    // A revision's locked lines come first, and are beyond the checks.
    const qsizetype locked =
        std::ranges::count_if(std::as_const(batch.lines.records), &PaymentRecord::isLocked);
    const std::span<PaymentRecord> lines = std::span(batch.lines.records).subspan(locked);
    CS_LET(rules, loadRules(session.ledger));
    const checks::Request request{lines,        checks::Scope::Earlier,
                                  true,         checks::mostHaveMemos(batch.lines.records),
                                  session.stop, doubts};
    CS_LET(results, checks::run(request, index, rules));

    batch.notices = results.notices;
    const Finding unassessed = checks::modelUnavailable();
    for (size_t i = 0; i < lines.size(); ++i) {
        QList<Finding> &findings = results.findings[i];
        if (lines[i].sameAs != 0) {
            Revision::settle(lines[i], findings, results.lacks[i]);
            continue;
        }
        for (const Finding &doubt : revision ? revision->doubtsAbout(lines[i].payment) : QList<Finding>()) {
            if (!findings.contains(doubt))
                findings << doubt;
        }
        if (batch.withModel && statusFor(findings) != Status::Rejected)
            findings << unassessed;
        lines[i].lacks = results.lacks[i];
        checks::applyFindings(lines[i], std::move(findings));
    }
    return {};
}

Result<std::optional<Revision>> beginRevision(Session &session, ledger::NewBatch &batch, const ReadRun &run,
                                              PaymentId firstId)
{
    if (batch.revises == 0)
        return std::nullopt;
    CS_LET(earlier, standingBatch(session.ledger, batch.revises));
    // What is carried over becomes part of new events, so it must be what the old ones say.
    CS_TRY(ledger::verifyBatch(session.ledger, batch.revises));
    CS_LET(revision, Revision::between(earlier, run.original, run.corrected));
    CS_TRY(revision.keepDroppedForSecondPerson(session.ledger));
    batch.lines = ledger::NewLines::of(revision.lines(batch.id, firstId));
    CS_TRY(ledger::withdrawBatch(session.ledger, batch.revises,
                                 Message::tr("replaced by a corrected file", "replaced_by_correction"),
                                 batch.id));
    return std::move(revision);
}

QString warningOf(const Overlap &overlap, BatchId batch)
{
    const QString sentence =
        Tr::tr("%1 of these %2 lines are also in batch %3 (%4), which is not yet released. "
               "If this file corrects that one, withdraw batch %5 and review the file as its "
               "replacement (--revises %3).");
    return sentence.arg(QString::number(overlap.sharedLines), QString::number(overlap.newLines),
                        QString::number(overlap.batch), overlap.name, QString::number(batch));
}

/// The batch that stands and has these very payments, or zero. A correction of that batch may differ in what
/// is no payment, such as a total that was wrong.
Result<BatchId> batchWithSamePayments(ledger::Ledger &ledger, const ledger::NewBatch &batch)
{
    CS_LET(same, ledger::batchWithFingerprint(ledger, batch.fingerprint));
    if (same == 0 || same != batch.revises)
        return same;
    CS_LET(earlier, ledger::batchEvent(ledger, same));
    return earlier.attachment == batch.source.sha256 ? same : 0;
}

Result<Batch> review(Session &session, const ReviewRequest &request, ReadRun &run)
{
    ledger::Ledger &ledger = session.ledger;
    const ReadInput &read = run.read;
    CS_TRY(passGate(ledger, access::ReviewRun()));
    CS_LET(id, ledger.database().nextId(u"batches"_s));
    CS_LET(firstId, ledger.database().nextId(u"payments"_s));
    ledger::NewBatch batch{id, read.source, run.fingerprint, request.revises, request.withModel};
    CS_LET(same, batchWithSamePayments(ledger, batch));
    if (same != 0)
        return batchSeenBefore(session, same, request.revises);

    session.report(25, Tr::tr("Checking %n payment(s)", nullptr, int(read.reading.payments.size())));
    CS_LET(revision, beginRevision(session, batch, run, firstId));
    if (!revision)
        batch.lines = ledger::NewLines::of(recordsOf(read.reading.payments, id, firstId));
    // The checks change what is known, so it serves once.
    std::optional<matching::KnownPayments> prepared = std::exchange(run.known, {});
    CS_LET(head, ledger.head());
    CS_LET(index,
           prepared && head.id == run.knownAt ? std::move(*prepared) : ledger::loadKnownPayments(ledger));
    CS_LET(overlap, overlapWith(ledger, index, batch.lines.index, read.reading.undated));
    CS_TRY(judge(session, batch, index, revision, read.reading.doubts));

    session.report(60, Tr::tr("Recording the verdicts"));
    CS_TRY(rememberAnswers(ledger, read));
    // Earlier batches have mostly come to rest by now, so their tallies are worth keeping.
    CS_TRY(ledger::loadTallies(ledger));
    CS_LET(event, ledger::insertBatch(ledger, batch));
    if (revision) {
        CS_TRY(revision->finish(session, batch.lines.records));
        CS_LET(revised, ledger::loadBatch(ledger, id));
        revised.warnings = read.reading.warnings;
        return std::move(revised);
    }
    CS_LET(summary, ledger::summaryFrom(event));
    Batch stored{summary, std::move(batch.lines.records), read.reading.unreadable, read.reading.warnings};
    stored.recount();
    if (overlap)
        stored.warnings << warningOf(*overlap, id);
    return stored;
}

Result<Batch> recheck(Session &session, BatchId batch, const QList<Doubt> &doubts)
{
    CS_TRY(passGate(session.ledger, access::RecheckBatch()));
    CS_LET(before, standingBatch(session.ledger, batch));
    CS_LET(rechecker, Rechecker::load(session));
    CS_LET(outcome, rechecker.recheck(before, doubts, [](const PaymentRecord &) { return true; }));
    CS_TRY(outcome.store(session.ledger, Message::tr("checked again", "rechecked")));
    Json payload{{"newly_held", outcome.newlyHeld}};
    putMessages(payload, "notices", outcome.notices);
    CS_TRY(session.ledger.append(ledger::event::batchRechecked, batch, payload));

    CS_LET(after, ledger::loadBatch(session.ledger, batch));
    if (outcome.newlyHeld > 0)
        after.warnings
            << Tr::tr("Payments held for a finding that no officer has seen: %1.").arg(outcome.newlyHeld);
    return std::move(after);
}

} // namespace

Future<Batch> reviewBatch(Workspace &workspace, const ReviewRequest &request, std::stop_token stop)
{
    const auto prepare = [request](Session &session) -> Result<Workspace::Work<Batch>> {
        CS_LET(input, request.revises != 0 ? asCorrectionOf(session, request.revises, request.input)
                                           : request.input);
        CS_LET(read, readRun(session, input));
        const auto run = std::make_shared<ReadRun>(std::move(read));
        if (request.revises != 0) {
            CS_LET(unread, unreadCellsOf(run->read.source));
            run->original = fileOfBatch(session, request.revises);
            run->corrected = {run->read.reading, unread};
        }
        return [request, run](Session &writing) { return review(writing, request, *run); };
    };
    return workspace.prepareAndWrite<Batch>(prepare, std::move(stop));
}

Future<std::optional<Overlap>> findOverlap(Workspace &workspace, const Input &input, std::stop_token stop)
{
    const auto find = [input](Session &session) -> Result<std::optional<Overlap>> {
        CS_LET(run, readRun(session, input));
        const ReadInput &read = run.read;
        CS_LET(same, ledger::batchWithFingerprint(session.ledger, run.fingerprint));
        if (same != 0)
            return std::nullopt;
        const QList<PaymentRecord> records = recordsOf(read.reading.payments, 0, 1);
        return overlapWith(session.ledger, *run.known, matching::indexOf(records), read.reading.undated);
    };
    return workspace.readAtLength<std::optional<Overlap>>(find, std::move(stop));
}

Future<Batch> recheckBatch(Workspace &workspace, BatchId batch, std::stop_token stop)
{
    const auto prepare = [batch](Session &session) -> Result<Workspace::Work<Batch>> {
        session.report(10, Tr::tr("Checking again"));
        CS_LET(reading, readAgain(session, batch));
        return [batch, doubts = reading.doubts](Session &writing) { return recheck(writing, batch, doubts); };
    };
    return workspace.prepareAndWrite<Batch>(prepare, std::move(stop));
}

Result<Proposed> acts::withdrawBatch(Session &session, BatchId batch, const QString &why)
{
    CS_LET(before, standingBatch(session.ledger, batch));
    for (const PaymentRecord &line : std::as_const(before.payments)) {
        if (line.isLocked() && !line.returned) {
            return fail(ErrorCode::Refused,
                        Tr::tr("Batch %1 cannot be withdrawn: payment %2 has been released or paid.")
                            .arg(batch)
                            .arg(line.id));
        }
    }
    CS_LET(broughtBy, firstBringerOf(session.ledger, batch));
    CS_LET(proposed, passGateOrPropose(
                         session.ledger,
                         access::WithdrawBatch{{Intent::about(Act::WithdrawBatch, batch)}, broughtBy}, why));
    if (proposed)
        return proposed;
    CS_TRY(ledger::withdrawBatch(session.ledger, batch, Message::verbatim(why), 0));
    CS_TRY(reopenDuplicatesOf(session, before.payments, Message::tr("withdrawn", "fate_withdrawn")));
    return std::nullopt;
}

Future<Proposed> withdrawBatch(Workspace &workspace, BatchId batch, const QString &reason)
{
    return workspace.write<Proposed>([batch, reason](Session &session) -> Result<Proposed> {
        CS_LET(why, requireReason(reason));
        return acts::withdrawBatch(session, batch, why);
    });
}

} // namespace countersign::review
