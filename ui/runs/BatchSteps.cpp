#include "ui/runs/BatchSteps.h"

#include "core/review/Reviewing.h"
#include "ui/runs/ReleaseDialogs.h"
#include "ui/widgets/Dialog.h"
#include "ui/widgets/FileChoice.h"
#include "ui/widgets/Wording.h"

#include <QDir>

namespace countersign::ui {
namespace {

QString fileNameFor(const BatchSummary &batch, const QString &ending)
{
    return QFileInfo(batch.name).completeBaseName() + u'-' + ending;
}

Tone toneFor(const QStringList &warnings)
{
    return warnings.isEmpty() ? Tone::Good : Tone::Warning;
}

template <typename Done>
void checkAgain(ScreenContext &context, BatchId batch, Done done)
{
    context.run(
        Tr::tr("Running the checks again"),
        [&](std::stop_token stop) { return review::recheckBatch(context.workspace(), batch, stop); }, done);
}

} // namespace

void exportBatch(ScreenContext &context, const BatchSummary &batch, review::ExportFormat format)
{
    const QString kind = review::exportFormatName(format);
    const bool isJson = format == review::ExportFormat::Summary || format == review::ExportFormat::Full;
    const QString name = fileNameFor(batch, isJson ? kind + ".json"_L1 : "report."_L1 + kind);
    chooseDestination(
        context.window(), Tr::tr("Export"), name, [&context, id = batch.id, format](const QString &path) {
            context.run(
                Tr::tr("Exporting"),
                [&](std::stop_token stop) {
                    return review::exportBatch(context.workspace(), id, format, path, stop);
                },
                [&context, path](const review::Export &done) {
                    context.banners().post({toneFor(done.warnings),
                                            Tr::tr("Exported to %1.").arg(QDir::toNativeSeparators(path)),
                                            done.warnings});
                });
        });
}

void releaseBatch(ScreenContext &context, BatchId batch)
{
    checkAgain(context, batch, [&context](const Batch &checked) { confirmRelease(context, checked); });
}

void recheckBatch(ScreenContext &context, BatchId batch)
{
    checkAgain(context, batch, [&context](const Batch &checked) {
        context.banners().post({toneFor(checked.warnings),
                                Tr::tr("Checked again. %1.").arg(countsOf(checked.summary)),
                                checked.warnings});
    });
}

void withdrawBatch(ScreenContext &context, const BatchSummary &batch)
{
    askReason(
        context.window(), Tr::tr("Withdraw %1").arg(batch.name),
        Tr::tr("%1\n\nNone of these will be released or count as paid. The batch stays in the record.")
            .arg(textOf(batch.readable)),
        Tr::tr("Withdraw"),
        [&context, id = batch.id](const QString &reason) {
            return review::withdrawBatch(context.workspace(), id, reason);
        },
        [&context, name = batch.name](const Proposed &proposed) {
            context.banners().post(proposed ? noticeOfProposing(*proposed)
                                            : Notice{Tone::Good, Tr::tr("Withdrew %1.").arg(name)});
        });
}

} // namespace countersign::ui
