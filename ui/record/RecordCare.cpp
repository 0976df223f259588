#include "ui/record/RecordCare.h"

#include "core/base/Background.h"
#include "core/review/record/Backups.h"
#include "core/review/record/Breaches.h"
#include "core/review/record/SignedFiles.h"
#include "ui/widgets/Dialog.h"
#include "ui/widgets/FileChoice.h"

#include <QDir>

namespace countersign::ui {
namespace {

auto reportAs(ScreenContext &context, const QString &verdict)
{
    return [&context, verdict](const review::Verification &verified) {
        QStringList details = verified.warnings;
        if (verified.events > 0)
            details << Tr::tr("%Ln event(s). The last one’s hash is %1.", nullptr, int(verified.events))
                           .arg(verified.head);
        if (!verified.signers.isEmpty())
            details << Tr::tr("Signed by: %1").arg(verified.signers.join(", "_L1));
        context.banners().post({verified.warnings.isEmpty() ? Tone::Good : Tone::Warning, verdict, details});
    };
}

void askToAcknowledge(ScreenContext &context, EventId event, const QString &breach)
{
    askReason(
        context.window(), Tr::tr("Acknowledge event %1").arg(event), breach, Tr::tr("Acknowledge"),
        [&context, event](const QString &reason) {
            return review::acknowledgeBreach(context.workspace(), event, reason);
        },
        [&context, event] {
            context.banners().post({Tone::Good, Tr::tr("Event %1 is acknowledged.").arg(event)});
        });
}

void reportFault(ScreenContext &context, const Error &fault)
{
    context.banners().report(fault);
    if (fault.code != ErrorCode::Mismatch)
        return;
    await(&context, review::firstBreach(context.workspace()),
          [&context, fault](const Result<EventId> &breach) {
              if (const EventId event = breach.value_or(0); event != 0)
                  context.banners().post({.tone = Tone::Bad,
                                          .text = fault.message,
                                          .offers = {{Tr::tr("Acknowledge…"), [&context, event, fault] {
                                                          askToAcknowledge(context, event, fault.message);
                                                      }}}});
          });
}

void verify(ScreenContext &context, const std::optional<review::Verification> &against,
            const QString &verdict)
{
    context.banners().dismiss();
    context.jobs().run(
        Tr::tr("Verifying the record"),
        [&](std::stop_token stop) { return review::verifyWorkspace(context.workspace(), against, stop); },
        [&context, verdict](const Result<review::Verification> &verified) {
            return verified ? reportAs(context, verdict)(*verified) : reportFault(context, verified.error());
        });
}

} // namespace

void verifyWorkspace(ScreenContext &context)
{
    verify(context, std::nullopt, Tr::tr("The record is intact, and every table agrees with it."));
}

void verifyAgainstExport(ScreenContext &context)
{
    chooseFile(context.window(), Tr::tr("Choose a full export"), [&context](const QString &path) {
        context.run(
            Tr::tr("Verifying the export"), [&] { return inBackground(&review::verifyExport, path); },
            [&context, name = QFileInfo(path).fileName()](const review::Verification &exported) {
                verify(context, exported,
                       Tr::tr("The record is intact, and still holds all that %1 saw.").arg(name));
            });
    });
}

void verifyFile(ScreenContext &context)
{
    chooseFile(context.window(), Tr::tr("Choose an export, a release, or a pack’s SHA256SUMS"),
               [&context](const QString &path) {
                   context.run(
                       Tr::tr("Verifying the file"),
                       [&] { return review::verifyFile(context.workspace(), path); },
                       reportAs(context, Tr::tr("%1 is intact.").arg(QFileInfo(path).fileName())));
               });
}

void backUp(ScreenContext &context)
{
    const QString name =
        u"%1-%2.countersign"_s.arg(QFileInfo(context.workspace().location()).completeBaseName(),
                                   isoDate(context.workspace().now().toLocalTime().date()));
    chooseDestination(context.window(), Tr::tr("Back up"), name, [&context](const QString &path) {
        context.run(
            Tr::tr("Backing up"),
            [&](std::stop_token stop) { return review::backUp(context.workspace(), path, stop); },
            [&context, path] {
                context.banners().post(
                    {Tone::Good, Tr::tr("Backed up to %1.").arg(QDir::toNativeSeparators(path))});
            });
    });
}

} // namespace countersign::ui
