#include "ui/investigation/OwnSchemaSteps.h"

#include "core/base/Recorded.h"
#include "ui/widgets/FileChoice.h"

#include <QAction>
#include <QDir>
#include <QtConcurrentRun>

namespace countersign::ui {
namespace {

void writeOwnExport(Desk &desk, Agents &agents, const review::OwnExportRequest &request)
{
    desk.jobs().run(
        Tr::tr("Exporting"), [&](std::stop_token stop) { return agents.advisor().exportAs(request, stop); },
        [&desk, path = request.path](const Result<review::OwnExport> &done) {
            if (!done)
                return desk.banners().post(noticeOfFailure(done.error()));
            desk.banners().post({done->warnings.isEmpty() ? Tone::Good : Tone::Warning,
                                 Tr::tr("Exported to %1.").arg(QDir::toNativeSeparators(path)),
                                 done->warnings + done->fields.sentences()});
        });
}

} // namespace

void chooseSchema(QWidget *owner, const std::function<void(const Result<review::OwnSchema> &)> &chosen)
{
    chooseFile(owner, Tr::tr("Choose a JSON Schema"), [owner, chosen](const QString &path) {
        await(owner, QtConcurrent::run(&review::loadSchema, path), chosen);
    });
}

void exportInOwnSchema(Desk &desk, Agents &agents, const BatchSummary &batch, QAction *settings)
{
    desk.banners().dismiss();
    const auto withSchema = [&desk, &agents, batch](const review::OwnSchema &schema) {
        const QString name =
            u"%1-%2.json"_s.arg(QFileInfo(batch.name).completeBaseName(), QFileInfo(schema.name).baseName());
        chooseDestination(&desk.jobs(), Tr::tr("Export"), name,
                          [&desk, &agents, id = batch.id, schema](const QString &path) {
                              writeOwnExport(desk, agents, {id, schema, path});
                          });
    };
    agents.decideOnModel([&desk, settings, withSchema](bool withModel) {
        if (!withModel)
            return desk.banners().post(noticeOfNoModel(
                Tr::tr("An export in your own schema needs a model, which fills it in."), settings));
        chooseSchema(&desk.jobs(), [&desk, withSchema](const Result<review::OwnSchema> &schema) {
            desk.banners().deliver(schema, withSchema);
        });
    });
}

Notice noticeOfNoModel(const QString &text, QAction *settings)
{
    return {.text = text, .offers = {{Tr::tr("Choose a model…"), [settings] { settings->trigger(); }}}};
}

Notice noticeOfFailure(const Error &error)
{
    constexpr qsizetype mostDetails = 3;
    QStringList details = error.validationErrors;
    details.removeIf([&](const QString &detail) { return error.message.contains(detail); });
    return {error.code == ErrorCode::Cancelled ? Tone::Info : Tone::Bad, Recorded::translated(error.message),
            details.mid(0, mostDetails)};
}

} // namespace countersign::ui
