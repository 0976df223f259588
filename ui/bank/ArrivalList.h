#pragma once

#include "ui/intake/FolderWatcher.h"
#include "ui/widgets/Table.h"

namespace countersign::ui {

class Pane;

/// The watched folder, and what has arrived there since the window was opened.
class ArrivalList : public QWidget
{
    Q_OBJECT

public:
    explicit ArrivalList(FolderWatcher &watcher);

private:
    void askForFolder();
    void showArrivals();

    FolderWatcher &m_watcher;
    QLabel *m_folder;
    Table<review::Arrival> *m_table;
    Pane *m_pane = nullptr;
};

} // namespace countersign::ui
