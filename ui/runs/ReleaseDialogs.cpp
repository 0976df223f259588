#include "ui/runs/ReleaseDialogs.h"

#include "core/intake/Formats.h"
#include "core/intake/ReleaseFile.h"
#include "core/review/outputs/Departure.h"
#include "core/review/outputs/Releasing.h"
#include "ui/runs/ReleaseDoubts.h"
#include "ui/widgets/Dialog.h"
#include "ui/widgets/FileChoice.h"
#include "ui/widgets/Wording.h"

#include <QDir>
#include <QFormLayout>

namespace countersign::ui {

namespace {

QString releaseNameFor(const BatchSummary &batch)
{
    // A release replaces no file, so a batch's later ones need other names.
    const QString ending = batch.releasable.count < batch.approved.count && batch.releasable.count > 0
                               ? u"approved-%1."_s.arg(batch.approved.count)
                               : u"approved."_s;
    return QFileInfo(batch.name).completeBaseName() + u'-' + ending +
           intake::releaseExtension(batch.format, batch.name);
}

QString daysInWords(const Period &days)
{
    return days.from == days.to ? textOf(days.from)
                                : Tr::tr("%1 to %2").arg(textOf(days.from), textOf(days.to));
}

/// What the bank's portal should show once it has the file.
QStringList figuresForPortal(const review::Release &release)
{
    QStringList figures{Tr::tr("SHA-256: %1").arg(release.sha256)};
    if (release.execution.from.isValid())
        figures.prepend(Tr::tr("Execution date: %1").arg(daysInWords(release.execution)));
    return QStringList{Tr::tr("Before you sign at the bank, compare the count, the sum and these with what "
                              "its portal shows.")} +
           figures;
}

void reportRelease(ScreenContext &context, const review::Release &release, const QString &path)
{
    if (release.number == 0)
        return context.banners().post({Tone::Warning, Tr::tr("Nothing was released."), release.warnings});
    QStringList details = release.warnings;
    if (!release.rejectedListPath.isEmpty())
        details << Tr::tr("What is not paid is listed in %1.")
                       .arg(QDir::toNativeSeparators(release.rejectedListPath));
    const QString summary =
        Tr::tr("Release %1 is in %2: %3.")
            .arg(QString::number(release.number), QDir::toNativeSeparators(path), textOf(release.released));
    context.banners().post({release.warnings.isEmpty() ? Tone::Good : Tone::Warning, summary, details});
    auto *dialog =
        new Dialog(Tr::tr("Release %1 is ready for the bank").arg(release.number), context.window());
    dialog->add(paragraph(textOf(release.released), Type::Title));
    dialog->add(named(paragraph(figuresForPortal(release).join(u'\n')), "portal"));
    dialog->add(mutedParagraph((QStringList{QDir::toNativeSeparators(path)} + details).join(u'\n')));
    dialog->resizeTo(46, 16);
    dialog->open();
}

/// Null for a file that has no date for the bank. It offers the next working day for a day that has passed.
QLineEdit *addExecutionDate(Dialog &dialog, const QString &format, const Period &days, QDate today)
{
    if (!intake::hasTrait(format, intake::Format::HasExecutionDate)) {
        dialog.add(mutedParagraph(Tr::tr("Dated %1.").arg(daysInWords(days))));
        return nullptr;
    }
    const QDate next =
        today.addDays(today.dayOfWeek() < Qt::Saturday ? 0 : Qt::Sunday + 1 - today.dayOfWeek());
    auto *day = named(new QLineEdit(days.to < today ? textOf(next) : QString()), "executionDate");
    day->setPlaceholderText(daysInWords(days));
    QFormLayout *fields = form();
    fields->addRow(Tr::tr("Execution date"), day);
    dialog.add(fields);
    dialog.add(mutedParagraph(
        (days.from < today ? Tr::tr("The file’s own date, %1, has passed. Leave the field empty to keep it.")
                           : Tr::tr("Leave the field empty to keep the file’s own date, %1."))
            .arg(daysInWords(days))));
    return day;
}

void releaseToFile(ScreenContext &context, const BatchSummary &batch, const Tally &tally, QDate day)
{
    chooseNewFile(
        context.window(), Tr::tr("Release"), releaseNameFor(batch), [=, &context](const QString &path) {
            context.run(
                Tr::tr("Releasing"),
                [&] {
                    return review::releaseBatch(context.workspace(), {batch.id, path, tally, day});
                },
                [&context, path](const review::Release &release) { reportRelease(context, release, path); });
        });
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

} // namespace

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
    const QLineEdit *dayField = addExecutionDate(*dialog, batch.format, departure.days,
                                                 context.workspace().now().toLocalTime().date());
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
    dialog->addPrimaryButton(Tr::tr("Choose the file and release…"), [=, &context] {
        const QString typed = dayField != nullptr ? dayField->text().trimmed() : QString();
        if (!typed.isEmpty() && !dateFrom(typed).isValid())
            return dialog->banners().post({Tone::Bad, Tr::tr("“%1” is no date.").arg(typed)});
        dialog->accept();
        releaseToFile(context, batch, tally, dateFrom(typed));
    });
    dialog->open();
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

} // namespace countersign::ui
