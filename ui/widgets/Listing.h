#pragma once

#include "ui/theme/Icons.h"
#include "ui/widgets/Await.h"
#include "ui/widgets/Pane.h"
#include "ui/widgets/Table.h"

namespace countersign::ui {

/// A table that loads its own rows, and says so when there are none or loading fails.
template <typename Row>
class Listing : public Pane
{
public:
    using Load = std::function<QFuture<Result<QList<Row>>>()>;

    Listing(Table<Row> *table, QString whenEmpty, Load load)
        : Pane(table),
          m_table(table),
          m_whenEmpty(std::move(whenEmpty)),
          m_load(std::move(load))
    {
    }

    Table<Row> *table() const { return m_table; }

    /// `key` tells rows apart, as in Table::showRows().
    template <typename Key>
    void reload(Key key)
    {
        m_loading.await(this, m_load(), [this, key](const Result<QList<Row>> &rows) {
            if (!rows)
                return showFailure(rows.error(), [this, key] { reload(key); });
            m_table->showRows(*rows, key);
            if (rows->isEmpty())
                showEmpty(icon(u"inbox"_s), m_whenEmpty);
            else
                showContent();
        });
    }

private:
    Table<Row> *m_table;
    QString m_whenEmpty;
    Load m_load;
    Latest m_loading;
};

} // namespace countersign::ui
