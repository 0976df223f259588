#include "app/cli/Command.h"
#include "app/cli/Importing.h"
#include "app/cli/Options.h"
#include "app/cli/Prose.h"
#include "core/base/Json.h"
#include "core/reports/BankJson.h"
#include "core/reports/BatchJson.h"
#include "core/review/reconciliation/Alarms.h"
#include "core/review/reconciliation/ReleaseProgress.h"

namespace countersign::cli {

namespace {

Result<void> listAlarms(Call &call)
{
    CS_LET(alarms, call.wait(review::listAlarms(call.workspace())));
    alarms.removeIf([](const Alarm &alarm) { return alarm.closure.has_value(); });
    Json json = Json::object();
    reports::putAlarms(json, alarms);
    return call.answer([&] { return json; },
                       [&] { return alarms.isEmpty() ? Tr::tr("No alarm is open.") : describe(alarms); });
}

Result<void> resolveAlarm(Call &call)
{
    CS_LET(id, call.number(0));
    CS_LET(reason, call.required(u"reason"_s));
    CS_LET(alarm, call.wait(review::closeAlarm(call.workspace(), id, reason)));
    return call.answer([&] { return reports::toJson(alarm); },
                       [&] { return Tr::tr("Alarm %1 is closed.").arg(id); });
}

Result<void> matchAlarm(Call &call)
{
    CS_LET(id, call.number(0));
    CS_LET(reason, call.required(u"reason"_s));
    QList<PaymentId> payments;
    for (int place = 1; place < call.arguments().size(); ++place) {
        CS_LET(payment, call.number(place));
        payments << payment;
    }
    CS_LET(proposed, call.wait(review::matchAlarm(call.workspace(), id, payments, reason)));
    call.noteProposed(proposed);
    return call.answer(
        [&] {
            return Json{{"alarm", id}, {"matched", payments}};
        },
        [&] { return Tr::tr("Alarm %1 is closed.").arg(id); });
}

Result<void> listReleases(Call &call)
{
    CS_LET(all, call.wait(review::progressOfReleases(call.workspace())));
    Json list = Json::array();
    QList<QStringList> rows{{Tr::tr("Release"), Tr::tr("File"), Tr::tr("Execution date"), Tr::tr("Released"),
                             Tr::tr("Accepted"), Tr::tr("Booked"), Tr::tr("Came back"), Tr::tr("With alarm"),
                             Tr::tr("Open")}};
    for (const review::ReleaseProgress &one : std::as_const(all)) {
        const review::Release &release = one.release;
        list.push_back({{"release", release.number},
                        {"batch", release.batch},
                        {"execution_date", isoDate(release.execution.from)},
                        {"sha256", release.sha256},
                        {"released", reports::toJson(release.released)},
                        {"accepted", reports::toJson(one.accepted)},
                        {"booked", reports::toJson(one.booked)},
                        {"returned", reports::toJson(one.cameBack)},
                        {"contradicted", reports::toJson(one.contradicted)},
                        {"open", reports::toJson(one.open)}});
        QStringList &row =
            rows.emplace_back(QStringList{QString::number(release.number), one.batchName,
                                          isoDate(release.execution.from), describe(release.released)});
        for (const Tally &tally : {one.accepted, one.booked, one.cameBack, one.contradicted})
            row << QString::number(tally.count);
        row << (one.open.count > 0 ? describe(one.open) : QString());
    }
    return call.answer(
        [&] {
            return Json{{"releases", list}};
        },
        [&] {
            return table(rows, {0, 4, 5, 6, 7});
        });
}

} // namespace

QList<Command> bankCommands()
{
    const QStringList reason{u"reason"_s};
    return {
        {u"bank import"_s, u"FILE..."_s,
         Tr::tr("Reconcile statements, status reports and returns with what was released."), 1, Command::many,
         readingOptions(), [](Call &call) { return importPaid(call, true); }, Effect::Creates},
        {u"bank alarms"_s,
         {},
         Tr::tr("List the open alarms, and the entries that wait to be matched."),
         0,
         0,
         {},
         listAlarms},
        {u"bank resolve"_s, u"ALARM --reason TEXT"_s, Tr::tr("Close an alarm."), 1, 1, reason, resolveAlarm,
         Effect::Changes},
        {u"bank match"_s, u"ALARM ID... --reason TEXT"_s,
         Tr::tr("Say which payment an uncertain entry or return is."), 2, Command::many, reason, matchAlarm,
         Effect::Changes},
        {u"bank releases"_s,
         {},
         Tr::tr("Show how far each release has got at the bank."),
         0,
         0,
         {},
         listReleases},
    };
}

} // namespace countersign::cli
