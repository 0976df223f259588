#pragma once

#include "core/review/browsing/Events.h"
#include "ui/context/ScreenContext.h"
#include "ui/widgets/Paging.h"

class QComboBox;

namespace countersign::ui {

class PeriodChoice;

/// The events, newest first.
class EventList : public QWidget
{
    Q_OBJECT

public:
    explicit EventList(ScreenContext &context);

    void reload() { m_paging.reload(); }

private:
    review::Future<QList<review::RecordEntry>> search(qint64 before, int limit) const;
    void showEntries();
    void showEntry(const review::RecordEntry &entry);

    ScreenContext &m_context;
    QLineEdit *m_search;
    QComboBox *m_kind;
    PeriodChoice *m_period;
    Table<review::RecordEntry> *m_table;
    Pane *m_pane;
    Paging<review::RecordEntry> m_paging;
};

} // namespace countersign::ui
