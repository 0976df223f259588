#include "ui/shell/RecordCare.h"

#include "core/base/Files.h"
#include "core/review/Backups.h"
#include "ui/widgets/FileChoice.h"

#include <QDir>
#include <QtConcurrentRun>

namespace countersign::ui {
namespace {

auto reportAs(Desk &desk, const QString &verdict)
{
    return [&desk, verdict](const review::Verification &verified) {
        desk.banners().post(
            {Tone::Good,
             verdict,
             {Tr::tr("%Ln event(s). The last one’s hash is %1.", nullptr, int(verified.events))
                  .arg(verified.head)}});
    };
}

void verify(Desk &desk, const std::optional<QByteArray> &against, const QString &verdict)
{
    desk.run(
        Tr::tr("Verifying the record"),
        [&](std::stop_token stop) { return review::verifyWorkspace(desk.workspace(), against, stop); },
        reportAs(desk, verdict));
}

void withExport(Desk &desk, const std::function<void(const QString &name, const QByteArray &)> &use)
{
    chooseFile(desk.window(), Tr::tr("Choose a full export"), [&desk, use](const QString &path) {
        desk.run(
            Tr::tr("Opening the file"),
            [&] { return QtConcurrent::run(&readFile, path, review::largestExport); },
            [use, path](const QByteArray &bytes) { use(QFileInfo(path).fileName(), bytes); });
    });
}

} // namespace

void verifyWorkspace(Desk &desk)
{
    verify(desk, std::nullopt, Tr::tr("The record is intact, and every table agrees with it."));
}

void verifyAgainstExport(Desk &desk)
{
    withExport(desk, [&desk](const QString &name, const QByteArray &bytes) {
        verify(desk, bytes, Tr::tr("The record is intact, and still holds all that %1 saw.").arg(name));
    });
}

void verifyExportAlone(Desk &desk)
{
    withExport(desk, [&desk](const QString &name, const QByteArray &bytes) {
        desk.run(
            Tr::tr("Verifying the export"), [&] { return QtConcurrent::run(&review::verifyExport, bytes); },
            reportAs(desk, Tr::tr("%1 is intact.").arg(name)));
    });
}

void backUp(Desk &desk)
{
    const QString name = u"%1-%2.countersign"_s.arg(QFileInfo(desk.workspace().location()).completeBaseName(),
                                                    isoDate(desk.workspace().now().toLocalTime().date()));
    chooseDestination(desk.window(), Tr::tr("Back up"), name, [&desk](const QString &path) {
        desk.run(
            Tr::tr("Backing up"),
            [&](std::stop_token stop) { return review::backUp(desk.workspace(), path, stop); },
            [&desk, path] {
                desk.banners().post(
                    {Tone::Good, Tr::tr("Backed up to %1.").arg(QDir::toNativeSeparators(path))});
            });
    });
}

} // namespace countersign::ui
