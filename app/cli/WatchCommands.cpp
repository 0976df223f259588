#include "app/cli/Command.h"
#include "app/cli/Importing.h"
#include "app/cli/ModelUse.h"
#include "app/cli/Options.h"
#include "app/cli/Prose.h"
#include "core/base/Background.h"
#include "core/base/Json.h"
#include "core/reports/BankJson.h"
#include "core/review/watching/Arrivals.h"
#include "core/review/watching/WatchedFolder.h"

#include <QFileInfo>

#include <thread>

namespace countersign::cli {

namespace {

using review::Arrival;

Json toJson(const Arrival &arrival)
{
    Json json{{"name", QFileInfo(arrival.path).fileName()},
              {"kind", nameOf(arrival.kind)},
              {"batch", arrival.batch.id != 0 ? Json(arrival.batch.id) : Json()}};
    if (arrival.kind == Arrival::Run)
        json["held"] = arrival.batch.held.count;
    if (arrival.kind == Arrival::Statement) {
        json.update({{"import", arrival.report.imports.value(0)},
                     {"confirmed", arrival.report.confirmed},
                     {"returned", arrival.report.returned}});
        reports::putAlarms(json, arrival.report.alarms);
    }
    if (arrival.kind == Arrival::Invoice)
        json.update({{"added", arrival.invoices.added}, {"newly_held", arrival.invoices.newlyHeld}});
    if (!arrival.message.isEmpty())
        json["message"] = arrival.message;
    return json;
}

QString toProse(const Arrival &arrival)
{
    const QString what =
        arrival.kind == Arrival::Run
            ? Tr::tr("Reviewed as batch %1. Held: %2.").arg(arrival.batch.id).arg(arrival.batch.held.count)
        : arrival.kind == Arrival::Statement
            ? Tr::tr("Reconciled. %1").arg(describeReconciliation(arrival.report))
        : arrival.kind == Arrival::Invoice
            ? (QStringList{Tr::tr("Kept as an invoice.")} + warningOfNewlyHeld(arrival.invoices.newlyHeld))
                  .join(u' ')
        : arrival.kind == Arrival::Question ? Tr::tr("Waits for an officer. %1").arg(arrival.message)
                                            : arrival.message;
    return paragraphs({printable(u"%1: %2"_s.arg(QFileInfo(arrival.path).fileName(), what)),
                       describe(arrival.report.alarms)});
}

Result<Arrival> takeOne(Call &call, const settings::ModelSettings &settings, const QString &path)
{
    CS_LET(arrival, call.wait(inBackground([&, &workspace = call.workspace()] {
        return review::takeArrival(workspace, path, !settings.rulesOnly());
    })));
    if (call.workspace().hasWritten())
        call.noteStored(
            Tr::tr("The files before it are stored. See them with “batches” and “history list”."));
    warn(arrival.report.warnings);
    if (arrival.kind == Arrival::Run && arrival.batch.awaitingModel > 0) {
        CS_LET(assessed, assess(call, settings, arrival.batch.id));
        warn(assessed.warnings);
        arrival.batch = assessed.summary;
    }
    return arrival;
}

/// Without --once it prints nothing when nothing has arrived, and goes on after a failure.
Result<void> takeWhatHasArrived(Call &call, const settings::ModelSettings &settings,
                                review::WatchedFolder &folder, bool isOnce)
{
    CS_LET(found, folder.look());
    Json files = Json::array();
    QStringList lines;
    for (const QString &path : std::as_const(found.ready)) {
        const Result<Arrival> arrival = takeOne(call, settings, path);
        if (!arrival && isOnce)
            return fail(arrival.error());
        if (!arrival) {
            warn({arrival.error().message});
            folder.tryAgain(path);
        } else if (arrival->kind != Arrival::Known) {
            files.push_back(toJson(*arrival));
            lines << toProse(*arrival);
        }
    }
    if (!isOnce && lines.isEmpty())
        return {};
    QStringList waiting;
    for (const QString &path : std::as_const(found.stillWritten)) {
        waiting << QFileInfo(path).fileName();
        lines << printable(Tr::tr("%1 has only just changed, and may not be whole yet.").arg(waiting.last()));
    }
    return call.answer(
        [&] {
            return Json{{"files", files}, {"still_written", waiting}};
        },
        [&] { return lines.isEmpty() ? Tr::tr("Nothing new has arrived.") : lines.join(u'\n'); });
}

Result<void> watchFolder(Call &call)
{
    CS_LET(settings, modelSettings(call));
    const QString path = call.arguments().first();
    CS_TRY(review::WatchedFolder(path).look());
    CS_TRY(call.wait(call.workspace().opened()));
    review::WatchedFolder folder(path);
    if (call.has(u"once"_s))
        return takeWhatHasArrived(call, settings, folder, true);
    // A share that is away for a while comes back.
    for (QString lastFailure;; std::this_thread::sleep_for(review::WatchedFolder::timeBetweenLooks)) {
        const Result<void> taken = takeWhatHasArrived(call, settings, folder, false);
        if (!taken && taken.error().code != ErrorCode::NotFound)
            return taken;
        if (const QString failure = taken ? QString() : taken.error().message;
            std::exchange(lastFailure, failure) != failure && !taken)
            warn({failure});
    }
}

} // namespace

QList<Command> watchCommands()
{
    return {{u"watch"_s, u"FOLDER [--once]"_s,
             Tr::tr("Take in the files that arrive in a folder. Never releases."), 1, 1,
             modelOptions() + QStringList{u"once"_s}, watchFolder, Effect::Creates}};
}

} // namespace countersign::cli
