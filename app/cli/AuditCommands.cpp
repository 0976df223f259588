#include "app/cli/Command.h"
#include "app/cli/LogOptions.h"
#include "app/cli/Prose.h"
#include "core/base/Json.h"
#include "core/reports/FullExport.h"
#include "core/review/browsing/Events.h"
#include "core/review/pack/Packing.h"
#include "core/review/record/Breaches.h"
#include "core/review/record/SignedFiles.h"

namespace countersign::cli {
namespace {

using Signers = std::optional<QList<EnrolledKey>>;

Result<review::Verification> verifiedFile(Call &call, const Signers &signers)
{
    const QString path = call.arguments().first();
    if (call.has(u"against"_s))
        return fail(ErrorCode::Usage, Tr::tr("Give either a file or --against, not both."));
    if (signers || !call.workspaceExists() || !call.wait(call.workspace().opened()))
        return review::verifyFileAlone(path, signers);
    return call.wait(review::verifyFile(call.workspace(), path));
}

Result<review::Verification> verifiedWorkspace(Call &call, const Signers &signers)
{
    CS_TRY(call.requireWorkspace());
    std::optional<review::Verification> against;
    if (call.has(u"against"_s)) {
        CS_LET(exported, review::verifyExport(call.value(u"against"_s)));
        against = exported;
    }
    if (signers)
        CS_TRY(call.wait(review::requireSameKeys(call.workspace(), *signers)));
    return call.wait(review::verifyWorkspace(call.workspace(), against));
}

Result<void> verify(Call &call)
{
    Signers signers;
    if (call.has(u"signers"_s)) {
        CS_LET(listed, review::loadSigners(call.value(u"signers"_s)));
        signers = listed;
    }
    CS_LET(result,
           call.arguments().isEmpty() ? verifiedWorkspace(call, signers) : verifiedFile(call, signers));
    warn(result.warnings);
    const auto json = [&] {
        return Json{{"ok", true},
                    {"events", result.events},
                    {"head", result.head},
                    {"signers", result.signers},
                    {"warnings", result.warnings}};
    };
    return call.answer(json, [&] {
        const QString whose =
            result.signers.isEmpty()
                ? QString()
                : u'\n' + Tr::tr("Signed by: %1").arg(printable(result.signers.join(", "_L1)));
        if (result.events > 0)
            return QString(
                Tr::tr("The record is intact. Events: %1. Head: %2").arg(result.events).arg(result.head) +
                whose);
        return call.arguments().isEmpty() ? Tr::tr("The record is empty, so there was nothing to check.")
                                          : QString(Tr::tr("It is as it was signed.") + whose);
    });
}

Result<void> acknowledge(Call &call)
{
    CS_LET(event, call.number(0));
    CS_LET(reason, call.required(u"reason"_s));
    CS_TRY(call.wait(review::acknowledgeBreach(call.workspace(), event, reason)));
    return call.answer(
        [&] {
            return Json{{"acknowledged", event}};
        },
        [&] { return Tr::tr("Event %1 is acknowledged.").arg(event); });
}

/// A page at a time, since the record may have millions.
Result<void> listEvents(Call &call)
{
    constexpr int eventsInPage = 5000;
    CS_LET(days, periodOption(call, DateOf::Verdict));
    review::EventQuery query{.kind = call.value(u"kind"_s).toLower(),
                             .days = days,
                             .text = call.value(u"search"_s),
                             .limit = eventsInPage};
    for (QByteArray start = R"({"events":[)";; start = ",") {
        CS_LET(entries, call.wait(review::listEvents(call.workspace(), query)));
        QByteArrayList json;
        QList<QStringList> rows;
        for (const auto &[chained, title, text] : std::as_const(entries)) {
            const Event &event = chained.event;
            const QString about = event.payment != 0 ? Tr::tr("Payment %1").arg(event.payment)
                                  : event.batch != 0 ? Tr::tr("Batch %1").arg(event.batch)
                                                     : QString();
            if (call.wantsJson())
                json << toBytes(reports::toJson(chained));
            else
                rows.append({QString::number(event.id), event.time, event.actor, event.kind, about,
                             text.isEmpty() ? title : text});
        }
        const bool isLast = entries.size() < eventsInPage;
        if (call.wantsJson())
            CS_TRY(printJson((json.isEmpty() && query.after != 0 ? QByteArray() : start) + json.join(',') +
                             (isLast ? "]}\n" : "")));
        else if (!rows.isEmpty() || query.after == 0)
            CS_TRY(print((rows.isEmpty() ? Tr::tr("No event matches.") : table(rows, {0})).toUtf8() + '\n'));
        if (isLast)
            return {};
        query.after = entries.last().chained.event.id;
    }
}

Result<void> makePack(Call &call)
{
    CS_TRY(call.required(u"from"_s));
    CS_TRY(call.required(u"to"_s));
    CS_LET(period, periodOption(call, DateOf::Payment));
    CS_LET(folder, call.required(u"output"_s));
    CS_LET(size, call.value(u"sample"_s) == "0"_L1 ? 0 : call.number(u"sample"_s));
    CS_TRY(call.requireWorkspace());
    const review::PackRequest request{period, folder,
                                      call.has(u"sample"_s) ? int(std::min<qint64>(size, Command::many))
                                                            : review::PackRequest::usualSample,
                                      call.value(u"seed"_s)};
    CS_LET(made, call.wait(review::makePack(call.workspaceWithKey(), request)));
    warn(made.warnings);
    return call.answer(
        [&] {
            return Json{{"batches", made.batches},
                        {"sample", made.sample},
                        {"seed", made.seed},
                        {"files", made.files},
                        {"warnings", made.warnings}};
        },
        [&] {
            return Tr::tr("The pack is in %1. Start with audit-pack.pdf. The seed of its sample is %2.")
                .arg(folder, made.seed);
        });
}

} // namespace

QList<Command> auditCommands()
{
    const auto options = [](const QString &names) { return names.split(u' '); };
    return {
        {u"verify"_s, u"[FILE]"_s,
         Tr::tr("Check the workspace's record, a full export, a signed file or an audit pack."), 0, 1,
         options(u"against signers"_s), verify},
        {u"acknowledge"_s, u"EVENT --reason TEXT"_s,
         Tr::tr("Let releases go on after an event that was written by hand."), 1, 1, options(u"reason"_s),
         acknowledge, Effect::Changes},
        {u"events"_s, u"[--kind KIND] [--from DATE] [--to DATE]"_s,
         Tr::tr("List the record's events, oldest first."), 0, 0, options(u"kind from to search"_s),
         listEvents},
        {u"pack"_s, u"--from DATE --to DATE -o FOLDER [--sample N] [--seed S]"_s,
         Tr::tr("Write the auditor's pack for the payments with these dates."), 0, 0,
         options(u"from to entity output sample seed"_s), makePack},
    };
}

} // namespace countersign::cli
