#include "ui/runs/BatchSteps.h"

#include "core/intake/ReleaseFile.h"
#include "core/review/Reviewing.h"
#include "core/review/outputs/Departure.h"
#include "ui/runs/ReleaseDoubts.h"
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

QString releaseNameFor(const BatchSummary &batch)
{
    // A release replaces no file, so a batch's later ones need other names.
    const QString ending = batch.releasable.count < batch.approved.count && batch.releasable.count > 0
                               ? u"approved-%1."_s.arg(batch.approved.count)
                               : u"approved."_s;
    return fileNameFor(batch, ending + intake::releaseExtension(batch.format, batch.name));
}

Tone toneFor(const QStringList &warnings)
{
    return warnings.isEmpty() ? Tone::Good : Tone::Warning;
}

void reportRelease(ScreenContext &context, const review::Release &release, const QString &path)
{
    if (release.number == 0)
        return context.banners().post({Tone::Warning, Tr::tr("Nothing was released."), release.warnings});
    QStringList details = release.warnings;
    if (!release.rejectedListPath.isEmpty())
        details << Tr::tr("What is not paid is listed in %1.")
                       .arg(QDir::toNativeSeparators(release.rejectedListPath));
    context.banners().post(
        {toneFor(release.warnings),
         Tr::tr("Release %1 is in %2: %3.")
             .arg(QString::number(release.number), QDir::toNativeSeparators(path), textOf(release.released)),
         details});
}

/// What the net sum is made of. Empty if every line is a payment.
QStringList partsOfRelease(const QList<PaymentRecord> &leaving)
{
    Tally payments;
    Tally credits;
    int zeros = 0;
    for (const PaymentRecord &record : leaving) {
        const Money &amount = record.payment.amount;
        if (amount.minorUnits == 0)
            ++zeros;
        else
            (amount.minorUnits > 0 ? payments : credits).add(amount);
    }
    QStringList parts;
    if (credits.count > 0)
        parts << dotted({Tr::tr("%Ln credit(s)", nullptr, credits.count), textOf(credits.totals)});
    if (zeros > 0)
        parts << Tr::tr("%Ln line(s) of zero", nullptr, zeros);
    if (!parts.isEmpty() && payments.count > 0)
        parts.prepend(textOf(payments));
    return parts;
}

void confirmRelease(ScreenContext &context, const Batch &checked)
{
    const BatchSummary &batch = checked.summary;
    const review::Departure departure = review::departureOf(checked);
    const Tally &tally = departure.tally;
    QStringList notes = checked.warnings + departure.warnings;
    if (tally.count == 0)
        return context.banners().post(
            {Tone::Warning, Tr::tr("No approved payment is left to release."), notes});
    const QStringList parts = partsOfRelease(departure.leaving);
    auto *dialog = new Dialog(parts.isEmpty() ? Tr::tr("Release %Ln payment(s)?", nullptr, tally.count)
                                              : Tr::tr("Release %Ln line(s)?", nullptr, tally.count),
                              context.window());
    dialog->add(paragraph(textOf(tally.totals), Type::Amount));
    if (!parts.isEmpty())
        dialog->addText(Tr::tr("That is the net sum of:") + u'\n' + parts.join(u'\n'));
    dialog->addText(Tr::tr(
        "They are written to a file for the bank, and locked: no decision can change them after that."));
    addReleaseDoubts(*dialog, departure.leaving);
    if (batch.held.count > 0)
        notes << Tr::tr("Held, and staying behind: %1.").arg(textOf(batch.held));
    if (batch.rejected.count > 0)
        notes << Tr::tr("Rejected, and listed for accounts payable: %1.").arg(textOf(batch.rejected));
    if (batch.unreadable > 0)
        notes << Tr::tr("Left out, and listed for accounts payable: %Ln unreadable row(s).", nullptr,
                        batch.unreadable);
    for (const QString &note : std::as_const(notes))
        dialog->add(mutedParagraph(note));
    dialog->addPrimaryButton(Tr::tr("Choose the file and release…"), [&context, dialog, batch, tally] {
        dialog->accept();
        chooseNewFile(context.window(), Tr::tr("Release"), releaseNameFor(batch),
                      [&context, batch, tally](const QString &path) {
                          context.run(
                              Tr::tr("Releasing"),
                              [&] {
                                  return review::releaseBatch(context.workspace(), {batch.id, path, tally});
                              },
                              [&context, path](const review::Release &release) {
                                  reportRelease(context, release, path);
                              });
                      });
    });
    dialog->open();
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

void writeReleaseAgain(ScreenContext &context, const BatchSummary &batch, qint64 number)
{
    chooseNewFile(
        context.window(), Tr::tr("Write release %1 again").arg(number), releaseNameFor(batch),
        [&context, id = batch.id, number](const QString &path) {
            context.run(
                Tr::tr("Writing the release"),
                [&] { return review::releaseAgain(context.workspace(), id, number, path); },
                [&context, path](const review::Release &release) { reportRelease(context, release, path); });
        });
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
