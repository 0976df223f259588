#pragma once

#include "core/review/browsing/Events.h"
#include "ui/context/ScreenContext.h"
#include "ui/widgets/Table.h"

class QComboBox;

namespace countersign::ui {

class Pane;
class PeriodChoice;

/// The events, newest first. It loads a page at a time as the officer scrolls.
class EventList : public QWidget
{
    Q_OBJECT

public:
    explicit EventList(ScreenContext &context);

    /// Loads what is on show once more.
    void reload();

private:
    void load(const QList<review::RecordEntry> &kept, int limit);
    void showEntry(const review::RecordEntry &entry);

    ScreenContext &m_context;
    QLineEdit *m_search;
    QComboBox *m_kind;
    PeriodChoice *m_period;
    Table<review::RecordEntry> *m_table;
    Pane *m_pane;
    Latest m_loading;
    bool m_hasMore = false;
};

} // namespace countersign::ui
