#include "app/cli/Command.h"
#include "app/cli/LogOptions.h"
#include "app/cli/ModelUse.h"
#include "app/cli/Options.h"
#include "app/cli/Prose.h"
#include "core/base/Json.h"
#include "core/base/System.h"
#include "core/reports/BatchJson.h"
#include "core/review/Reviewing.h"
#include "core/review/advice/Workflow.h"
#include "core/review/browsing/Browsing.h"
#include "core/review/runs/Deciding.h"
#include "core/review/runs/Notes.h"

#include <QTextStream>

namespace countersign::cli {
namespace {

/// The batch that the person at the terminal says the input replaces, or zero. A script is not asked: it
/// gets a batch of its own, and a warning.
Result<BatchId> askWhatItReplaces(Call &call, const review::Input &input)
{
    if (call.wantsJson() || call.arguments().first() == "-"_L1 || !system::isTerminal(stdin) ||
        !system::isTerminal(stderr))
        return 0;
    CS_LET(overlap, call.wait(review::findOverlap(call.workspace(), input)));
    if (!overlap)
        return 0;
    warn({Tr::tr("%1 of these %2 lines are also in batch %3 (%4), which is not yet released. Does this file "
                 "replace it? [y/n]")
              .arg(overlap->sharedLines)
              .arg(overlap->newLines)
              .arg(overlap->batch)
              .arg(overlap->name)});
    const QString reply = QTextStream(stdin).readLine().trimmed().toLower();
    if (!reply.startsWith(u'y') && !reply.startsWith(u'n'))
        return cancelled();
    return reply.startsWith(u'y') ? overlap->batch : 0;
}

Result<void> reviewFile(Call &call)
{
    CS_LET(named, call.number(u"revises"_s));
    CS_LET(settings, modelSettings(call));
    CS_LET(input, call.input(call.arguments().first()));
    CS_LET(revises, named != 0 ? named : askWhatItReplaces(call, input));
    CS_LET(batch, call.wait(review::reviewBatch(call.workspace(), {input, !settings.rulesOnly(), revises})));
    if (call.workspace().hasWritten())
        call.noteStored(Tr::tr("Batch %1 is stored. See it with “show %1”.").arg(batch.summary.id));
    // The summary agent has its turn at `export`, which takes the model's options too.
    if (review::stageAfter(review::Stage::Checks, batch.summary, !settings.rulesOnly()) !=
        review::Stage::FinanceAgent)
        return call.answer(batch);
    CS_LET(assessed, assess(call, settings, batch.summary.id));
    assessed.warnings = batch.warnings + assessed.warnings;
    return call.answer(assessed);
}

Result<void> show(Call &call)
{
    CS_LET(id, call.number(0));
    CS_LET(batch, call.wait(review::showBatch(call.workspace(), id)));
    return call.answer(batch);
}

Result<void> listBatches(Call &call)
{
    CS_LET(batches, call.wait(review::listBatches(call.workspace())));
    Json list = Json::array();
    QList<QStringList> rows{
        {Tr::tr("Batch"), Tr::tr("Held"), Tr::tr("Reviewed"), Tr::tr("File"), Tr::tr("Payments"), u""_s}};
    for (const BatchSummary &summary : std::as_const(batches)) {
        list.push_back(reports::toJson(summary));
        rows.append({QString::number(summary.id), QString::number(summary.held.count),
                     isoDate(summary.reviewedAt.date()), summary.name, describe(summary.readable),
                     summary.withdrawn ? Tr::tr("withdrawn or replaced") : u""_s});
    }
    return call.answer([&] { return Json{{"batches", list}}; }, [&] { return table(rows, {0, 1}); });
}

Result<void> decide(Call &call)
{
    const QHash<QString, Status> verbs{
        {u"approve"_s, Status::Approved}, {u"reject"_s, Status::Rejected}, {u"hold"_s, Status::Held}};
    const QString verb = call.arguments().last();
    if (!verbs.contains(verb))
        return fail(ErrorCode::Usage, Tr::tr("The decision is approve, reject or hold, not “%1”.").arg(verb));
    CS_LET(reason, call.required(u"reason"_s));
    CS_LET(cause, causeOption(call));
    review::Decision decision{.status = verbs[verb],
                              .reason = reason,
                              .overrule = call.has(u"overrule"_s),
                              .message = call.value(u"message"_s),
                              .cause = cause};
    for (int place = 0; place + 1 < call.arguments().size(); ++place) {
        CS_LET(id, call.number(place));
        decision.payments << id;
    }
    CS_LET(records, call.wait(review::decide(call.workspace(), decision)));
    call.noteStored(Tr::tr("The decision is recorded. See it with “show %1”.").arg(records.first().batch));
    for (const PaymentRecord &record : std::as_const(records)) {
        if (record.status != decision.status)
            warn({Tr::tr("Payment %1 is held, for a finding that no officer has seen. Look at it, and decide "
                         "again.")
                      .arg(record.id)});
    }
    if (records.size() == 1)
        return call.answer(records.first());
    CS_LET(payments, call.jsonOf(records));
    return call.answer([&] { return Json{{"payments", payments}}; }, [&] { return describe(records); });
}

Result<void> notePayment(Call &call)
{
    CS_LET(id, call.number(0));
    if (call.arguments().size() > 1)
        CS_TRY(call.wait(review::addNote(call.workspace(), {id}, call.arguments().last())));
    CS_LET(steps, call.wait(review::paymentTrail(call.workspace(), id)));
    Json notes = Json::array();
    QList<QStringList> rows{{Tr::tr("Time"), Tr::tr("Officer"), Tr::tr("Note")}};
    for (const Step &step : std::as_const(steps)) {
        if (step.note.isEmpty())
            continue;
        const QString time = step.time.toString(Qt::ISODate);
        notes.push_back({{"time", time}, {"officer", step.actor}, {"text", step.note}});
        rows.append({time, step.actor, step.note});
    }
    return call.answer(
        [&] {
            return Json{{"payment", id}, {"notes", notes}};
        },
        [&] { return table(rows, {}); });
}

Result<void> recheck(Call &call)
{
    CS_LET(id, call.number(0));
    CS_LET(batch, call.wait(review::recheckBatch(call.workspace(), id)));
    return call.answer(batch);
}

Result<void> acceptRules(Call &call)
{
    CS_LET(id, call.number(0));
    CS_LET(reason, call.required(u"reason"_s));
    CS_LET(batch, call.wait(review::acceptRules(call.workspace(), id, reason)));
    return call.answer(batch);
}

Result<void> withdraw(Call &call)
{
    CS_LET(id, call.number(0));
    CS_LET(reason, call.required(u"reason"_s));
    CS_LET(proposed, call.wait(review::withdrawBatch(call.workspace(), id, reason)));
    call.noteProposed(proposed);
    return show(call);
}

Result<void> markReturned(Call &call)
{
    CS_LET(id, call.number(0));
    CS_LET(reason, call.required(u"reason"_s));
    CS_LET(proposed, call.wait(review::markReturned(call.workspace(), id, reason)));
    call.noteProposed(proposed);
    CS_LET(named, call.wait(review::showPayments(call.workspace(), {id})));
    // A row of history that confirms a reviewed payment stands for that payment.
    const PaymentId confirmed = named.first().batch == 0 ? named.first().sameAs : 0;
    CS_LET(records, confirmed != 0 ? call.wait(review::showPayments(call.workspace(), {confirmed})) : named);
    return call.answer(records.first());
}

} // namespace

QList<Command> reviewCommands()
{
    const QStringList reason{u"reason"_s};
    return {
        {u"review"_s, u"FILE"_s, Tr::tr("Review a file, or standard input for -."), 1, 1,
         readingOptions() + modelOptions() + QStringList{u"revises"_s}, reviewFile, Effect::Creates},
        {u"show"_s, u"BATCH"_s, Tr::tr("Show a batch as it stands now."), 1, 1, {}, show},
        {u"batches"_s, {}, Tr::tr("List the batches."), 0, 0, {}, listBatches},

        {u"decide"_s,
         u"ID... approve|reject|hold --reason TEXT"_s,
         Tr::tr("Record an officer's decision. Any line that has not left can be held."),
         2,
         Command::many,
         {u"reason"_s, u"message"_s, u"cause"_s, u"overrule"_s},
         decide,
         Effect::Changes},
        {u"note"_s,
         u"ID [TEXT]"_s,
         Tr::tr("Record a note on a payment, and list its notes."),
         1,
         2,
         {},
         notePayment,
         Effect::Changes},
        {u"accept-rules"_s, u"BATCH --reason TEXT"_s,
         Tr::tr("Do without the model for the lines that it did not assess."), 1, 1, reason, acceptRules,
         Effect::Changes},
        {u"recheck"_s,
         u"BATCH"_s,
         Tr::tr("Run the checks again on lines not yet released."),
         1,
         1,
         {},
         recheck,
         Effect::Changes},
        {u"withdraw"_s, u"BATCH --reason TEXT"_s, Tr::tr("Take back a batch that has not been released."), 1,
         1, reason, withdraw, Effect::Changes},
        {u"returned"_s, u"ID --reason TEXT"_s, Tr::tr("Record that the bank sent a payment back."), 1, 1,
         reason, markReturned, Effect::Changes},
    };
}

} // namespace countersign::cli
