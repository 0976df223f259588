#include "app/cli/Command.h"
#include "app/cli/ModelUse.h"
#include "app/cli/Options.h"
#include "app/cli/Prose.h"
#include "core/base/Files.h"
#include "core/base/Json.h"
#include "core/base/System.h"
#include "core/reports/BatchJson.h"
#include "core/review/outputs/Exporting.h"
#include "core/review/outputs/Outputs.h"
#include "core/review/outputs/Releasing.h"
#include "core/review/people/SigningKeys.h"
#include "core/review/record/Backups.h"
#include "core/review/record/Integrity.h"
#include <QTemporaryDir>

namespace countersign::cli {
namespace {

Result<void> exportBatch(Call &call)
{
    CS_LET(batch, call.number(0));
    if (call.has(u"schema"_s))
        return exportInOwnSchema(call, batch);
    CS_LET(name, call.required(u"format"_s));
    const std::optional<review::ExportFormat> format = review::exportFormatNamed(name);
    if (!format)
        return fail(ErrorCode::Usage,
                    Tr::tr("--format takes summary, full, csv, xlsx or pdf, not “%1”.").arg(name));
    const QString path = call.value(u"output"_s) == "-"_L1 ? QString() : call.value(u"output"_s);
    const bool isBinary = format == review::ExportFormat::Xlsx || format == review::ExportFormat::Pdf;
    if (isBinary && !call.has(u"output"_s) && system::isTerminal(stdout))
        return fail(ErrorCode::Usage, Tr::tr("A terminal cannot show this format. Name a file with -o."));
    CS_TRY(summarise(call, batch));
    // A full export can be too large to hold, so it goes to standard output by way of a file.
    std::optional<QTemporaryDir> folder;
    if (path.isEmpty() && format == review::ExportFormat::Full && !folder.emplace().isValid())
        folder.reset();
    const QString target = folder ? folder->filePath(u"export.json"_s) : path;
    CS_LET(exported, call.wait(review::exportBatch(call.workspace(), batch, *format, target)));
    call.noteStored(review::remedyOfExport());
    warn(exported.warnings);
    if (path.isEmpty())
        return folder ? printFile(target) : print(exported.bytes);
    return call.answer(
        [&] {
            return Json{{"batch", batch}, {"format", name}, {"file", path}, {"warnings", exported.warnings}};
        },
        [&] { return Tr::tr("Wrote %1.").arg(path); });
}

Result<void> release(Call &call)
{
    CS_LET(batch, call.number(0));
    CS_LET(path, call.required(u"output"_s));
    CS_LET(again, call.number(u"again"_s));
    CS_LET(day, call.day(u"date"_s));
    if (again != 0 && day.isValid())
        return fail(ErrorCode::Usage,
                    Tr::tr("A release is written again byte for byte, so --again takes no --date."));
    CS_LET(done, call.wait(again != 0 ? review::releaseAgain(call.workspace(), batch, again, path)
                                      : review::releaseBatch(call.workspace(), {batch, path, {}, day})));
    if (done.number != 0)
        call.noteStored(
            Tr::tr("Release %1 is recorded, and is in %2. “release %3 --again %1” writes it once more.")
                .arg(QString::number(done.number), path, QString::number(batch)));
    warn(done.warnings);
    const auto json = [&] {
        return Json{{"released", done.released.count},
                    {"totals", reports::toJson(done.released.totals)},
                    {"release", done.number != 0 ? Json(done.number) : Json()},
                    {"rejected_list", done.rejectedListPath.isEmpty() ? Json() : Json(done.rejectedListPath)},
                    {"execution_date", reports::dayOrNull(done.execution.from)},
                    {"sha256", done.number != 0 ? Json(done.sha256) : Json()},
                    {"warnings", done.warnings}};
    };
    return call.answer(json, [&] {
        if (done.number == 0)
            return Tr::tr("Nothing was released, and no file was written.");
        const QString text =
            Tr::tr("Release %1 (%2) is in %3. Its SHA-256 is %4.")
                .arg(QString::number(done.number), describe(done.released), path, done.sha256);
        return done.rejectedListPath.isEmpty()
                   ? text
                   : text + u' ' + Tr::tr("What is not paid is listed in %1.").arg(done.rejectedListPath);
    });
}

Result<void> backUp(Call &call)
{
    if (call.arguments().isEmpty() != call.has(u"output"_s))
        return fail(ErrorCode::Usage, Tr::tr("Name one file for the copy."));
    CS_TRY(call.requireWorkspace());
    const QString path = call.arguments().value(0, call.value(u"output"_s));
    CS_TRY(call.wait(review::backUp(call.workspace(), path)));
    call.noteStored(Tr::tr("Wrote %1.").arg(path));
    return call.answer([&] { return Json{{"file", path}}; }, [&] { return Tr::tr("Wrote %1.").arg(path); });
}

Result<void> restore(Call &call)
{
    for (const QString &location : {call.workspaceAddress(), call.arguments().first()}) {
        if (!QFileInfo(location).isFile())
            continue;
        // Either may have a key of this officer's that the other does not know.
        review::Workspace one({.location = location, .onlyReads = true});
        std::ignore = call.wait(review::unlockKey(one));
    }
    CS_LET(done, review::restoreBackup(call.arguments().first(), {call.workspaceAddress()}));
    call.noteProposed(done.proposed);
    if (done.proposed)
        return call.answer([] { return Json{{"ok", false}}; }, [] { return Tr::tr("Nothing was changed."); });
    QString text = Tr::tr("The backup is verified, and is now the workspace.");
    if (!done.setAside.isEmpty())
        text += u' ' + Tr::tr("What was there is set aside as %1.").arg(done.setAside);
    call.noteStored(text);
    warn(done.warnings);
    const auto json = [&] {
        return Json{{"ok", true},
                    {"events", done.record.events},
                    {"head", done.record.head},
                    {"set_aside", done.setAside.isEmpty() ? Json() : Json(done.setAside)},
                    {"warnings", done.warnings}};
    };
    return call.answer(json, [&] { return text; });
}

Result<void> moveToServer(Call &call)
{
    CS_TRY(call.requireWorkspace());
    CS_LET(moved, call.wait(review::moveToServer(call.workspace(), call.arguments().first())));
    call.noteStored(Tr::tr("The record was moved. Check it with “verify” on the server."));
    return call.answer(
        [&] {
            return Json{{"ok", true}, {"events", moved.events}, {"head", moved.head}};
        },
        [&] {
            return Tr::tr("The record was moved, and is intact on the server. The file can now only be read. "
                          "Events: %1. Head: %2")
                .arg(moved.events)
                .arg(moved.head);
        });
}

} // namespace

QList<Command> recordCommands()
{
    return {
        {u"export"_s, u"BATCH --format summary|full|csv|xlsx|pdf|--schema FILE [-o FILE]"_s,
         Tr::tr("Write a batch's audit log or report, to standard output without -o."), 1, 1,
         modelOptions() + QStringList{u"format"_s, u"schema"_s, u"output"_s}, exportBatch, Effect::Changes},
        {u"release"_s,
         u"BATCH -o FILE"_s,
         Tr::tr("Write the approved payments for the bank, in the format they came in, and lock them."),
         1,
         1,
         {u"output"_s, u"again"_s, u"date"_s},
         release,
         Effect::Changes},

        {u"backup"_s,
         u"FILE"_s,
         Tr::tr("Write a verified copy of the workspace, which releases nothing until it is restored."),
         0,
         1,
         {u"output"_s},
         backUp},
        {u"restore"_s,
         u"BACKUP"_s,
         Tr::tr("Verify a backup and put it in the workspace's place, setting aside what is there."),
         1,
         1,
         {},
         restore,
         Effect::Creates},
        {u"move"_s,
         u"URL"_s,
         Tr::tr("Move the workspace into an empty PostgreSQL database, as its owner."),
         1,
         1,
         {},
         moveToServer,
         Effect::Changes},
    };
}

} // namespace countersign::cli
