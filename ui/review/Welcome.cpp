#include "ui/review/Welcome.h"

#include "ui/setup/SetUpList.h"
#include "ui/theme/Icons.h"
#include "ui/widgets/Parts.h"

#include <QAction>

namespace countersign::ui {
namespace {

QWidget *choice(const QString &iconName, const QString &title, const QString &text, QAction *command)
{
    QPushButton *go = button(command->text(), command, [command] { command->trigger(); });
    QLabel *words = withRole(paragraph(text, Type::Caption), "muted");
    words->setAlignment(Qt::AlignTop);
    QBoxLayout *content =
        column({row({iconView(icon(iconName, Tone::Info), em()), {paragraph(title, Type::Strong), 1}}),
                {words, 1},
                go});
    return frame("card", padded(content, space::l, space::m));
}

} // namespace

QWidget *welcome(ScreenContext &context, Agents &agents, const Commands &commands)
{
    QBoxLayout *choices =
        row({{choice(u"play-circle"_s, Tr::tr("See how it works"),
                     Tr::tr("Four payments, two duplicates and one decision, in a workspace of their own."),
                     commands.trySample),
              1},
             {choice(u"shop"_s, Tr::tr("See all that it finds"),
                     Tr::tr("An invented company with its vendors, invoices, two runs and a statement."),
                     commands.exploreCompany),
              1},
             {choice(u"file-earmark-arrow-up"_s, Tr::tr("Check a payment run"),
                     Tr::tr("CSV, Excel, JSON, pain.001, NACHA or plain text, as your system wrote it."),
                     commands.reviewFile),
              1}},
            space::m);
    QWidget *content = widgetOf(column(
        {paragraph(Tr::tr("Check payments before the money leaves"), Type::Amount), choices,
         mutedParagraph(Tr::tr("Five steps give the checks sight. You can skip any, and take it later.")),
         new SetUpList(context, agents, commands),
         mutedParagraph(Tr::tr("You can also drop a file on this window, or paste payments as text."))},
        space::m));
    content->setMaximumWidth(50 * em());
    constexpr int nearlyAll = 100;
    QBoxLayout *centred = column({Stretch(), row({Stretch(), {content, nearlyAll}, Stretch()}), Stretch()});
    return named(scrolling(widgetOf(padded(centred, space::xl, space::m))), "welcome");
}

} // namespace countersign::ui
