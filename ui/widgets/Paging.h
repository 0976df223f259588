#pragma once

#include "ui/widgets/Await.h"
#include "ui/widgets/Pane.h"
#include "ui/widgets/Table.h"

#include <QScrollBar>

namespace countersign::ui {

/// Fills a table with rows whose ids fall, a page at a time as the officer scrolls.
template <typename Row>
class Paging : QObject
{
public:
    struct Source {
        std::function<qint64(const Row &)> idOf;
        /// From the newest row, if `before` is zero.
        std::function<QFuture<Result<QList<Row>>>(qint64 before, int limit)> fetch;
        /// Called once the table has the rows.
        std::function<void()> shown;
    };

    Paging(Table<Row> *table, Pane *pane, Source source)
        : m_table(table),
          m_pane(pane),
          m_source(std::move(source))
    {
        QScrollBar *scroll = table->verticalScrollBar();
        connect(scroll, &QScrollBar::valueChanged, this, [this, scroll](int value) {
            if (m_hasMore && value >= scroll->maximum() - scroll->pageStep())
                load(m_table->rows(), pageSize);
        });
    }

    void restart() { load({}, pageSize); }
    /// Loads what is on show once more.
    void reload() { load({}, qMax(pageSize, int(m_table->rows().size()))); }
    bool hasMore() const { return m_hasMore; }

private:
    static constexpr int pageSize = 200;

    void load(const QList<Row> &kept, int limit)
    {
        // No second page is asked for while this one is under way.
        m_hasMore = false;
        m_loading.await(this, m_source.fetch(kept.isEmpty() ? 0 : m_source.idOf(kept.last()), limit),
                        [this, kept, limit](const Result<QList<Row>> &page) {
                            if (!page)
                                return m_pane->showFailure(page.error(), [this] { reload(); });
                            m_table->showRows(kept + *page, m_source.idOf);
                            m_hasMore = page->size() == limit;
                            m_source.shown();
                        });
    }

    Table<Row> *m_table;
    Pane *m_pane;
    Source m_source;
    Latest m_loading;
    bool m_hasMore = false;
};

} // namespace countersign::ui
