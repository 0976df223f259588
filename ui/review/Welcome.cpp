#include "ui/review/Welcome.h"

#include "ui/theme/Icons.h"
#include "ui/widgets/Parts.h"

#include <QAction>

namespace countersign::ui {
namespace {

QWidget *choice(const QString &iconName, const QString &title, const QString &text, QAction *command)
{
    QPushButton *go = button(command->text(), command, [command] { command->trigger(); });
    QLabel *words = mutedParagraph(text);
    words->setAlignment(Qt::AlignTop);
    QBoxLayout *content = column(
        {iconView(icon(iconName, Tone::Info), em() * 3 / 2), label(title, Type::Strong), {words, 1}, go},
        space::m);
    QFrame *card = frame("card", padded(content, space::l, space::l));
    card->setMaximumWidth(16 * em());
    card->setMinimumHeight(14 * em());
    return card;
}

QLabel *centred(QLabel *text)
{
    text->setAlignment(Qt::AlignCenter);
    return text;
}

} // namespace

QWidget *welcome(const Commands &commands)
{
    constexpr int share = 20;
    QBoxLayout *choices = row(
        {Stretch(),
         {choice(u"play-circle"_s, Tr::tr("See how it works"),
                 Tr::tr("Four payments, two duplicates and one decision, in a workspace of their own."),
                 commands.trySample),
          share},
         {choice(u"clock-history"_s, Tr::tr("Start with what you paid"),
                 Tr::tr("Past payments are what duplicates, new vendors and odd amounts are found against."),
                 commands.importHistory),
          share},
         {choice(u"file-earmark-arrow-up"_s, Tr::tr("Check a payment run"),
                 Tr::tr("CSV, Excel, JSON, pain.001, NACHA or plain text, as your system wrote it."),
                 commands.reviewFile),
          share},
         Stretch()},
        space::l);
    QBoxLayout *content =
        column({Stretch(), row({Stretch(), iconView(applicationIcon(), 3 * em()), Stretch()}),
                centred(paragraph(Tr::tr("Check payments before the money leaves"), Type::Amount)), choices,
                centred(mutedParagraph(
                    Tr::tr("You can also drop a file on this window, or paste payments as text."))),
                Stretch()},
               space::xl);
    return named(widgetOf(padded(content, space::xl, space::xl)), "welcome");
}

} // namespace countersign::ui
