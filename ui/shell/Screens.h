#pragma once

#include "ui/agents/Agents.h"
#include "ui/context/Commands.h"
#include "ui/context/Page.h"
#include "ui/intake/FolderWatcher.h"

namespace countersign::ui {

struct Screen {
    QString iconName;
    QString title;
    Page *page;
};

/// The table of screens, in the order of the sidebar and of their keys.
QList<Screen> makeScreens(ScreenContext &context, Agents &agents, FolderWatcher &watcher,
                          const Commands &commands);

} // namespace countersign::ui
