#include "ui/payment/Notes.h"

#include "core/review/runs/Notes.h"
#include "ui/payment/PaymentDialogs.h"
#include "ui/theme/Icons.h"
#include "ui/widgets/Dialog.h"
#include "ui/widgets/Wording.h"

#include <QPlainTextEdit>

namespace countersign::ui {

void askForNote(ScreenContext &context, QWidget *parent, const QList<PaymentRecord> &records)
{
    if (records.isEmpty())
        return;
    auto *dialog = new Dialog(Tr::tr("Add a note"), parent);
    dialog->addText(subjectOf(records));
    auto *text = named(new QPlainTextEdit, "note");
    text->setAccessibleName(Tr::tr("Note"));
    text->setTabChangesFocus(true);
    text->setFixedHeight(7 * em());
    dialog->add(text);
    dialog->add(mutedParagraph(Tr::tr(
        "A note goes into the record, where the agents can read it. It cannot be changed or removed.")));
    const QList<PaymentId> ids = idsOf(records);
    dialog->addPrimaryButton(Tr::tr("Add the note"), [&context, dialog, text, ids] {
        dialog->closeAfter(review::addNote(context.workspace(), ids, text->toPlainText()), [&context, ids] {
            // A single payment shows its note itself.
            if (ids.size() > 1)
                context.banners().post(
                    {Tone::Good, Tr::tr("The note is on %Ln payment(s).", nullptr, int(ids.size()))});
        });
    });
    text->setFocus();
    dialog->open();
}

QLayout *lineOf(const Step &step)
{
    QLabel *when = caption(dotted({textOf(step.time), step.actor}));
    when->setAlignment(Qt::AlignTop);
    return row({when, {paragraph(step.text, Type::Caption), 1}}, space::m);
}

QWidget *noteCard(const Step &step)
{
    QBoxLayout *author = row({iconView(icon(u"pencil-square"_s), em() * 3 / 4),
                              {caption(dotted({step.actor, textOf(step.time)})), 1}});
    return tintedFrame(
        Tone::Info, padded(column({author, named(paragraph(step.note), "noteText")}, 2), space::l, space::s));
}

} // namespace countersign::ui
