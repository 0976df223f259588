#include "ui/shell/Sidebar.h"

#include "ui/theme/Icons.h"
#include "ui/widgets/Wording.h"

#include <QAction>

namespace countersign::ui {
namespace {

/// A button has no setting for the gap after its icon.
QString spaced(const QString &text)
{
    return "  "_L1 + text;
}

QPushButton *entry(const QIcon &picture, const QString &text = {})
{
    QPushButton *made = withRole(button(spaced(text), nullptr, {}), "nav");
    made->setIcon(picture);
    made->setIconSize({em(), em()});
    return made;
}

QPushButton *entryFor(QAction *action)
{
    QPushButton *made = entry(action->icon(), action->text());
    made->setCheckable(action->isCheckable());
    made->setToolTip(action->shortcut().toString(QKeySequence::NativeText));
    const auto follow = [made, action] {
        made->setEnabled(action->isEnabled());
        made->setChecked(action->isChecked());
    };
    follow();
    QObject::connect(action, &QAction::changed, made, follow);
    QObject::connect(made, &QPushButton::clicked, action, [action, follow] {
        action->trigger();
        follow();
    });
    return made;
}

} // namespace

Sidebar::Sidebar(const QList<QAction *> &pages, const Commands &commands, QMenu *workspaceMenu, QWidget *jobs)
    : m_mode(named(entry(icon(u"cpu"_s)), "mode")),
      m_workspace(named(entry(icon(u"database"_s)), "workspace"))
{
    withRole(this, "sidebar");
    QPushButton *find = linkButton({}, commands.find, [action = commands.find] { action->trigger(); });
    find->setIcon(commands.find->icon());
    find->setAccessibleName(commands.find->text());
    find->setToolTip(
        dotted({commands.find->text(), commands.find->shortcut().toString(QKeySequence::NativeText)}));
    QBoxLayout *brand = padded(
        row({iconView(applicationIcon(), em() * 3 / 2), {label(u"Countersign"_s, Type::Title), 1}, find}),
        space::xs, 0);
    brand->addStrut(em() * 7 / 2);
    QBoxLayout *entries = column({}, 0);
    for (QAction *page : pages) {
        QPushButton *made = entryFor(page);
        m_counts << (m_counts.isEmpty() ? named(caption(), "held") : caption());
        made->setLayout(padded(row({Stretch(), m_counts.last()}), space::s, 0));
        entries->addWidget(made);
    }
    entries->addSpacing(space::l);
    entries->addLayout(padded(row({caption(tr("Bring in"))}), space::s, space::xs));
    for (QAction *command : {commands.reviewFile, commands.typePayments, commands.importHistory})
        entries->addWidget(entryFor(command));
    entries->addStretch(1);
    // On a low screen these give way to the jobs, which would otherwise push the window off it.
    QWidget *list = widgetOf(entries);
    QBoxLayout *layout = column({brand, {scrolling(list), 1}, jobs}, 0);
    list->setAutoFillBackground(false);
    list->parentWidget()->setAutoFillBackground(false);
    layout->addSpacing(space::s);
    for (QPushButton *made : {m_mode, m_workspace, entryFor(commands.settings)})
        layout->addWidget(made);
    layout->setContentsMargins(space::s, 0, space::s, space::s);
    setLayout(layout);
    // Wider for a language that needs it.
    ensurePolished();
    setFixedWidth(std::max({em() * 25 / 2, sizeHint().width(), list->sizeHint().width() + 2 * space::s}));

    withMenu(m_workspace, workspaceMenu);
    connect(m_mode, &QPushButton::clicked, commands.settings, &QAction::trigger);
}

void Sidebar::setCount(int page, const QString &text)
{
    m_counts[page]->setText(text);
}

void Sidebar::setMode(const QString &mode)
{
    setElided(m_mode, mode, tr("Mode: %1").arg(mode));
}

void Sidebar::setWorkspace(const QString &name, const QString &location)
{
    setElided(m_workspace, name, tr("Workspace: %1").arg(location));
}

void Sidebar::setElided(QPushButton *entry, const QString &text, const QString &toolTip)
{
    entry->setText(
        spaced(withoutMnemonics(fontMetrics().elidedText(text, Qt::ElideMiddle, width() - 4 * em()))));
    entry->setToolTip(plainToolTip(toolTip));
    entry->setAccessibleName(toolTip);
}

} // namespace countersign::ui
