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
    /// `pages` are checkable.
    Sidebar(const QList<QAction *> &pages, const Commands &commands, QMenu *workspaceMenu, QWidget *jobs);

    /// What waits on a page, such as "3 held".
    void setCount(int page, const QString &text);
    void setMode(const QString &mode);
    void setWorkspace(const QString &name, const QString &location);

private:
    void setElided(QPushButton *entry, const QString &text, const QString &toolTip);

    QList<QLabel *> m_counts;
    QPushButton *m_mode;
    QPushButton *m_workspace;
};

} // namespace countersign::ui
