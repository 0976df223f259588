#include "ui/record/PackDialog.h"

#include "core/review/browsing/Browsing.h"
#include "core/review/pack/Packing.h"
#include "ui/widgets/Dialog.h"
#include "ui/widgets/FileChoice.h"
#include "ui/widgets/PeriodChoice.h"

#include <QDesktopServices>
#include <QDir>
#include <QFormLayout>
#include <QSpinBox>
#include <QUrl>

namespace countersign::ui {
namespace {

QString freeFolderFor(const Period &period, const QDir &parent)
{
    const QString stem = u"audit-pack-%1-%2"_s.arg(isoDate(period.from), isoDate(period.to));
    QString name = stem;
    for (int number = 2; parent.exists(name); ++number)
        name = u"%1-%2"_s.arg(stem).arg(number);
    return parent.filePath(name);
}

void makePack(ScreenContext &context, const review::PackRequest &request)
{
    context.run(
        Tr::tr("Writing the audit pack"),
        [&](std::stop_token stop) { return review::makePack(context.workspace(), request, stop); },
        [&context, folder = request.folder](const review::PackMade &made) {
            context.banners().post(
                {made.warnings.isEmpty() ? Tone::Good : Tone::Warning,
                 Tr::tr("The pack is in %1. Start with audit-pack.pdf. The seed of its sample is %2.")
                     .arg(QDir::toNativeSeparators(folder), made.seed),
                 made.warnings,
                 {{Tr::tr("Open the folder"),
                   [folder] { QDesktopServices::openUrl(QUrl::fromLocalFile(folder)); }}}});
        });
}

} // namespace

void askForPack(ScreenContext &context)
{
    auto *dialog = new Dialog(Tr::tr("Audit pack"), context.window());
    dialog->addText(Tr::tr("It holds all that an auditor asks about the payments of a period, as PDF, XLSX "
                           "and CSV, with a sample and its documents. Let the auditor choose the seed."));
    auto *period =
        new PeriodChoice([&context] { return context.workspace().now(); }, PeriodChoice::Usual::LastQuarter);
    period->fixDate(DateOf::Payment);
    period->offerEntities(review::listEntities(context.workspace()));
    auto *size = named(new QSpinBox, "sample");
    size->setRange(0, review::PackRequest::largestSample);
    size->setValue(review::PackRequest::usualSample);
    auto *seed = named(new QLineEdit, "seed");
    seed->setPlaceholderText(Tr::tr("Random"));
    QFormLayout *fields = form();
    fields->addRow(Tr::tr("Dates of payment"), period);
    fields->addRow(Tr::tr("Payments in the sample"), size);
    fields->addRow(Tr::tr("Seed"), seed);
    dialog->add(fields);
    dialog->addPrimaryButton(Tr::tr("Choose where…"), [=, &context] {
        if (period->period().isAllTime())
            return dialog->banners().post({Tone::Bad, Tr::tr("A pack needs its first and its last day.")});
        chooseFolder(dialog, Tr::tr("The pack gets a new folder in this one"),
                     [=, &context](const QString &parent) {
                         makePack(context, {period->period(), freeFolderFor(period->period(), parent),
                                            size->value(), seed->text()});
                         dialog->accept();
                     });
    });
    dialog->open();
    period->setFocus();
}

} // namespace countersign::ui
