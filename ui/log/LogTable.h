#pragma once

#include "core/review/browsing/PeriodLogs.h"
#include "ui/context/ScreenContext.h"
#include "ui/widgets/Await.h"
#include "ui/widgets/Table.h"

namespace countersign::ui {

/// A log's entries. It loads a page at a time as the officer scrolls, so the ledger does the sorting.
class LogTable : public Table<LogEntry>
{
    Q_OBJECT

public:
    static constexpr qsizetype entriesToAPage = 200;

    explicit LogTable(ScreenContext &context);

    /// Sets the order that the officer has chosen.
    void applyOrderTo(LogQuery &query) const;
    /// How many entries a reload should bring, so that the officer keeps their place.
    qsizetype entriesWanted() const;
    void setLog(const review::OpenedLog &opened);
    QMenu *menuOfColumns();

signals:
    void orderChanged();

private:
    void loadMoreIfNearEnd();

    ScreenContext &m_context;
    QList<PaymentId> m_ids;
    int m_sortedColumn = 0;
    Qt::SortOrder m_direction = Qt::DescendingOrder;
    Latest m_loading;
    bool m_isLoading = false;
};

} // namespace countersign::ui
