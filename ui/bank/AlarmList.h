#pragma once

#include "ui/context/Commands.h"
#include "ui/context/ScreenContext.h"
#include "ui/widgets/Table.h"

namespace countersign::ui {

class Pane;

/// The open alarms first, and the selected one beside them.
class AlarmList : public QWidget
{
    Q_OBJECT

public:
    AlarmList(ScreenContext &context, const Commands &commands);

    void reload();

private:
    void showSelected();

    ScreenContext &m_context;
    Commands m_commands;
    Table<Alarm> *m_table;
    QBoxLayout *m_detailPlace;
    QWidget *m_detail = nullptr;
    Pane *m_pane;
    Latest m_loading;
};

} // namespace countersign::ui
