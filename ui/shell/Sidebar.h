#pragma once

#include "ui/context/Commands.h"
#include "ui/widgets/Parts.h"

class QMenu;

namespace countersign::ui {

/// The pages, the ways to bring payments in, work under way, and the mode and workspace in use.
class Sidebar : public QFrame
{
    Q_OBJECT

public:
    /// `pages` are checkable, and the first is Review.
    Sidebar(const QList<QAction *> &pages, const Commands &commands, QMenu *workspaceMenu, QWidget *jobs);

    void setHeld(int payments);
    void setMode(const QString &mode);
    void setWorkspace(const QString &name, const QString &location);

private:
    void setElided(QPushButton *entry, const QString &text, const QString &toolTip);

    QLabel *m_held;
    QPushButton *m_mode;
    QPushButton *m_workspace;
};

} // namespace countersign::ui
