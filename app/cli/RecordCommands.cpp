#include "app/cli/Command.h"
#include "app/cli/ModelUse.h"
#include "app/cli/Options.h"
#include "app/cli/Prose.h"
#include "core/base/Files.h"
#include "core/base/Json.h"
#include "core/review/Exporting.h"
#include "core/review/Integrity.h"

#include <QFileInfo>

namespace countersign::cli {
namespace {

Result<void> exportBatch(Call &call)
{
    CS_LET(batch, call.number(0));
    CS_LET(name, call.required(u"format"_s));
    if (name != "summary"_L1 && name != "full"_L1)
        return fail(ErrorCode::Usage, Tr::tr("--format takes summary or full, not “%1”.").arg(name));
    const auto format = name == "full"_L1 ? review::ExportFormat::Full : review::ExportFormat::Summary;
    const QString path = call.value(u"output"_s) == "-"_L1 ? QString() : call.value(u"output"_s);
    CS_TRY(summarise(call, batch));
    CS_LET(exported, call.wait(review::exportBatch(call.workspace(), batch, format, path)));
    warn(exported.warnings);
    if (path.isEmpty())
        return print(exported.bytes);
    return call.answer(
        [&] {
            return Json{{"batch", batch}, {"format", name}, {"file", path}, {"warnings", exported.warnings}};
        },
        [&] { return Tr::tr("Wrote %1.").arg(path); });
}

/// A mistyped name would otherwise create an empty workspace, and then verify it or copy it.
Result<void> requireWorkspace(const Call &call)
{
    if (call.has(u"workspace"_s) && !QFileInfo::exists(call.workspaceLocation()))
        return fail(ErrorCode::NotFound,
                    Tr::tr("The workspace %1 does not exist.").arg(call.workspaceLocation()));
    return {};
}

Result<review::Verification> verified(Call &call)
{
    if (!call.arguments().isEmpty() && call.has(u"against"_s))
        return fail(ErrorCode::Usage, Tr::tr("Give either a file or --against, not both."));
    if (!call.arguments().isEmpty())
        return readFile(call.arguments().first(), review::largestExport).and_then(review::verifyExport);
    CS_TRY(requireWorkspace(call));
    std::optional<QByteArray> against;
    if (call.has(u"against"_s)) {
        CS_LET(bytes, readFile(call.value(u"against"_s), review::largestExport));
        against = bytes;
    }
    return call.wait(review::verifyWorkspace(call.workspace(), against));
}

Result<void> verify(Call &call)
{
    CS_LET(result, verified(call));
    return call.answer(
        [&] {
            return Json{{"ok", true}, {"events", result.events}, {"head", result.head}};
        },
        [&] {
            return Tr::tr("The record is intact. Events: %1. Head: %2").arg(result.events).arg(result.head);
        });
}

Result<void> backUp(Call &call)
{
    if (call.arguments().isEmpty() != call.has(u"output"_s))
        return fail(ErrorCode::Usage, Tr::tr("Name one file for the copy."));
    CS_TRY(requireWorkspace(call));
    const QString path = call.arguments().value(0, call.value(u"output"_s));
    CS_TRY(call.wait(review::backUp(call.workspace(), path)));
    return call.answer([&] { return Json{{"file", path}}; }, [&] { return Tr::tr("Wrote %1.").arg(path); });
}

} // namespace

QList<Command> recordCommands()
{
    return {
        {u"export"_s, u"BATCH --format summary|full [-o FILE]"_s,
         Tr::tr("Write a batch's audit log, to standard output without -o."), 1, 1,
         modelOptions() + QStringList{u"format"_s, u"output"_s}, exportBatch},
        {u"verify"_s,
         u"[FILE]"_s,
         Tr::tr("Check the workspace's record, or a full export on its own."),
         0,
         1,
         {u"against"_s},
         verify},
        {u"backup"_s,
         u"FILE"_s,
         Tr::tr("Write a consistent copy of the workspace."),
         0,
         1,
         {u"output"_s},
         backUp},
    };
}

} // namespace countersign::cli
