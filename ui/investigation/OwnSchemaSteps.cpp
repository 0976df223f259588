#include "ui/investigation/OwnSchemaSteps.h"

#include "core/base/Background.h"
#include "core/base/Message.h"
#include "ui/widgets/FileChoice.h"

#include <QAction>
#include <QDir>

namespace countersign::ui {
namespace {

void writeOwnExport(ScreenContext &context, Agents &agents, const review::OwnExportRequest &request)
{
    context.jobs().run(
        Tr::tr("Exporting"), [&](std::stop_token stop) { return agents.workflow().exportAs(request, stop); },
        [&context, path = request.path](const Result<review::OwnExport> &done) {
            if (!done)
                return context.banners().post(noticeOfFailure(done.error()));
            context.banners().post({done->warnings.isEmpty() ? Tone::Good : Tone::Warning,
                                    Tr::tr("Exported to %1.").arg(QDir::toNativeSeparators(path)),
                                    done->warnings + done->fields.sentences()});
        });
}

} // namespace

void chooseSchema(QWidget *owner, const std::function<void(const Result<review::OwnSchema> &)> &chosen)
{
    chooseFile(owner, Tr::tr("Choose a JSON Schema"), [owner, chosen](const QString &path) {
        await(owner, inBackground(&review::loadSchema, path), chosen);
    });
}

void exportInOwnSchema(ScreenContext &context, Agents &agents, const BatchSummary &batch, QAction *settings)
{
    context.banners().dismiss();
    const auto withSchema = [&context, &agents, batch](const review::OwnSchema &schema) {
        const QString name =
            u"%1-%2.json"_s.arg(QFileInfo(batch.name).completeBaseName(), QFileInfo(schema.name).baseName());
        chooseDestination(&context.jobs(), Tr::tr("Export"), name,
                          [&context, &agents, id = batch.id, schema](const QString &path) {
                              writeOwnExport(context, agents, {id, schema, path});
                          });
    };
    agents.decideOnModel([&context, settings, withSchema](bool withModel) {
        if (!withModel)
            return context.banners().post(noticeOfNoModel(
                Tr::tr("An export in your own schema needs a model, which fills it in."), settings));
        chooseSchema(&context.jobs(), [&context, withSchema](const Result<review::OwnSchema> &schema) {
            context.banners().deliver(schema, withSchema);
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
    return {error.code == ErrorCode::Cancelled ? Tone::Info : Tone::Bad, error.message,
            details.mid(0, mostDetails)};
}

} // namespace countersign::ui
