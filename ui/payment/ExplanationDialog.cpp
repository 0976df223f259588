#include "ui/payment/ExplanationDialog.h"

#include "core/payments/Wording.h"
#include "core/review/log/Explaining.h"
#include "ui/payment/Notes.h"
#include "ui/widgets/Dialog.h"
#include "ui/widgets/FileChoice.h"
#include "ui/widgets/Pane.h"
#include "ui/widgets/Wording.h"

#include <QDir>
#include <QGridLayout>
#include <QLabel>

namespace countersign::ui {

namespace {

using reports::CheckResult;

QLayout *standingOf(const LogEntry &entry)
{
    const PaymentRecord &record = entry.record;
    QBoxLayout *lines = column({row({{paragraph(record.payment.vendor, Type::Strong), 1},
                                     label(textOf(record.payment.amount), Type::Strong),
                                     chipView(chipOf(record))},
                                    space::m)},
                               space::xs);
    if (record.batch == 0)
        return lines;
    lines->addWidget(paragraph(reasonOf(record)));
    lines->addWidget(
        caption(dotted({record.officer.isEmpty() ? Tr::tr("Policy") : record.officer, textOf(entry.decidedAt),
                        entry.cause ? titleOf(*entry.cause) : QString()})));
    return lines;
}

QLayout *checksOf(const reports::Explanation &explanation)
{
    auto *grid = new QGridLayout;
    grid->setColumnStretch(2, 1);
    grid->setHorizontalSpacing(space::m);
    const auto add = [&](const Chip &result, const QString &check, const QString &detail) {
        const int line = grid->rowCount();
        grid->addWidget(chipView(result), line, 0, Qt::AlignTop | Qt::AlignLeft);
        if (check.isEmpty())
            return grid->addWidget(mutedParagraph(detail), line, 1, 1, 2);
        grid->addWidget(label(check), line, 1, Qt::AlignTop);
        grid->addWidget(mutedParagraph(detail), line, 2);
    };
    for (const CheckResult &one : explanation.checks) {
        if (one.result != CheckResult::Passed)
            add({reports::titleOf(one),
                 one.result == CheckResult::Found && !one.isNote ? Tone::Warning : Tone::Neutral},
                titleOf(one.check), one.detail);
    }
    if (const QString passed = explanation.passedChecks(); !passed.isEmpty())
        add({reports::titleOf(CheckResult()), Tone::Good}, {},
            Tr::tr("Looked for, and not found: %1").arg(passed));
    return grid;
}

QLayout *pageOf(const reports::Explanation &explanation)
{
    QBoxLayout *trail = column({}, space::xs);
    for (const Step &step : explanation.trail)
        trail->addLayout(lineOf(step));
    return column(
        {standingOf(explanation.entry), hairline(),
         paragraph(Tr::tr("%1, line %2")
                       .arg(explanation.source, QString::number(explanation.entry.record.payment.line)),
                   Type::Strong),
         cellsOf(explanation.cells()), hairline(), label(Tr::tr("Checks"), Type::Strong),
         checksOf(explanation), hairline(), label(Tr::tr("Trail"), Type::Strong), trail, Stretch()});
}

void saveAsPdf(ScreenContext &context, Dialog *dialog, PaymentId id)
{
    chooseDestination(
        dialog, Tr::tr("Export"), u"payment-%1.pdf"_s.arg(id), [&context, dialog, id](const QString &path) {
            dialog->stayFor(review::exportExplanation(context.workspace(), id, path),
                            [dialog, path](const QStringList &warnings) {
                                dialog->banners().post(
                                    {warnings.isEmpty() ? Tone::Good : Tone::Warning,
                                     Tr::tr("Exported to %1.").arg(QDir::toNativeSeparators(path)),
                                     warnings});
                            });
        });
}

void loadExplanation(ScreenContext &context, Pane *pane, QBoxLayout *place, PaymentId id)
{
    await(pane, review::explainPayment(context.workspace(), id),
          [&context, pane, place, id](const Result<reports::Explanation> &explanation) {
              if (!explanation)
                  return pane->showFailure(explanation.error(), [&context, pane, place, id] {
                      loadExplanation(context, pane, place, id);
                  });
              place->addLayout(pageOf(*explanation));
              pane->showContent();
          });
}

} // namespace

void showExplanation(ScreenContext &context, QWidget *parent, PaymentId id)
{
    auto *dialog = new Dialog(Tr::tr("Why payment %1 stands as it does").arg(id), parent);
    QBoxLayout *place = column({});
    auto *pane = new Pane(scrolling(widgetOf(place)));
    dialog->add({pane, 1});
    dialog->addToFooter(
        button(Tr::tr("Save as PDF…"), dialog, [&context, dialog, id] { saveAsPdf(context, dialog, id); }));
    dialog->resizeTo(54, 40);
    dialog->open();
    loadExplanation(context, pane, place, id);
}

QLayout *cellsOf(const intake::SourceRow &cells)
{
    constexpr int cellsToALine = 3;
    auto *grid = new QGridLayout;
    grid->setHorizontalSpacing(space::l);
    grid->setVerticalSpacing(space::xs);
    for (int place = 0; place < cellsToALine; ++place)
        grid->setColumnStretch(place, 1);
    for (int place = 0; const intake::SourceCell &cell : cells) {
        grid->addLayout(column({withRole(paragraph(cell.header, Type::Caption), "muted"),
                                paragraph(cell.text), Stretch()},
                               0),
                        place / cellsToALine, place % cellsToALine);
        ++place;
    }
    return grid;
}

} // namespace countersign::ui
