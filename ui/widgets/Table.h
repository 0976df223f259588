#pragma once

#include "ui/widgets/Painting.h"

#include <QAbstractTableModel>
#include <QTableView>

#include <functional>

class QMenu;
class QSortFilterProxyModel;

namespace countersign::ui {

struct Cell {
    QString text;
    /// What it sorts by, where the text would sort wrongly.
    QVariant order;
    /// For a column of chips.
    Tone tone = Tone::Neutral;
    QString icon;
};

struct Heading {
    enum Kind { Text, Figures, Chips };

    QString title;
    /// In lines of text; a short table takes less if that is enough. Zero always fits the content.
    int width = 0;
    Kind kind = Text;
    /// Its cells change in place, so it keeps its full width.
    bool changes = false;
};

/// A table's headings, and cells that are worked out as they are shown.
class CellModel : public QAbstractTableModel
{
    Q_OBJECT

public:
    static constexpr int orderRole = Qt::UserRole;
    using CellAt = std::function<Cell(int row, int column)>;

    CellModel(QList<Heading> headings, CellAt cellAt, QObject *parent);

    int rowCount(const QModelIndex &parent = {}) const override { return parent.isValid() ? 0 : m_rows; }
    int columnCount(const QModelIndex &parent = {}) const override;
    QVariant data(const QModelIndex &index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

    const Heading &heading(int column) const { return m_headings[column]; }
    Cell cell(const QModelIndex &index) const { return m_cellAt(index.row(), index.column()); }

    /// `change` swaps the rows behind the cells for `rows` others.
    void replace(int rows, const std::function<void()> &change);
    /// The same rows have new values, and there may be more at the end.
    void refresh(int rows);

private:
    QList<Heading> m_headings;
    CellAt m_cellAt;
    int m_rows = 0;
};

/// The look and behaviour that all tables share. Column widths are remembered under the table's name.
class TableView : public QTableView
{
    Q_OBJECT

public:
    /// Keeps the rows that have `text` in a cell, and that `accepts`, given their place in the model.
    void filter(const QString &text, const std::function<bool(int row)> &accepts = {});
    /// Lets a click on a heading sort the rows.
    void makeSortable();
    /// Leaves the room to the columns that have something in them.
    void hideBlankColumns();
    /// Lets the officer choose the columns, and remembers the choice. Until then those in `hiddenAtFirst` are
    /// hidden.
    QMenu *columnMenu(const QList<int> &hiddenAtFirst);
    int shownRows() const { return model()->rowCount(); }

signals:
    void selectedRowsChanged();

protected:
    TableView(const char *name, const QList<Heading> &headings, const CellModel::CellAt &cellAt);

    CellModel &cells() { return *m_cells; }
    /// Call after the model has other rows.
    void fitToRows();
    void resizeEvent(QResizeEvent *event) override;
    int modelRow(const QModelIndex &shown) const;
    QList<int> selectedModelRows() const;

private:
    class Proxy;

    QString widthKey(int column) const;

    CellModel *m_cells;
    Proxy *m_proxy;
    int m_fittedWidth = 0;
};

/// For a button that acts on the selected row.
void enableWithSelection(QWidget *button, TableView *table);

template <typename Row>
struct Column {
    Heading heading;
    std::function<Cell(const Row &)> cell;
};

/// A table of values.
template <typename Row>
class Table : public TableView
{
public:
    Table(const char *name, const QList<Column<Row>> &columns)
        : TableView(name, headingsOf(columns),
                    [this, columns](int row, int column) { return columns[column].cell(m_rows.at(row)); })
    {
    }

    const QList<Row> &rows() const { return m_rows; }

    void setRows(const QList<Row> &rows)
    {
        cells().replace(int(rows.size()), [&] { m_rows = rows; });
        fitToRows();
    }

    /// If the rows begin with the ones shown, going by `key`, the selection, order and scroll position stay.
    template <typename Key>
    void showRows(const QList<Row> &rows, Key key)
    {
        const bool continued = !m_rows.isEmpty() && rows.size() >= m_rows.size() &&
                               std::ranges::equal(m_rows.cbegin(), m_rows.cend(), rows.cbegin(),
                                                  rows.cbegin() + m_rows.size(), {}, key, key);
        if (!continued)
            return setRows(rows);
        m_rows = rows;
        cells().refresh(int(rows.size()));
    }

    QList<Row> selection() const
    {
        QList<Row> selected;
        for (const int row : selectedModelRows())
            selected << m_rows[row];
        return selected;
    }

    void removeSelectedRow()
    {
        QList<Row> kept = m_rows;
        kept.removeAt(selectedModelRows().first());
        setRows(kept);
    }

    /// For a double click or Return.
    void onActivated(QObject *owner, const std::function<void(const Row &)> &open)
    {
        connect(this, &QTableView::activated, owner,
                [this, open](const QModelIndex &index) { open(m_rows.at(modelRow(index))); });
    }

private:
    static QList<Heading> headingsOf(const QList<Column<Row>> &columns)
    {
        QList<Heading> headings;
        for (const Column<Row> &column : columns)
            headings << column.heading;
        return headings;
    }

    QList<Row> m_rows;
};

} // namespace countersign::ui
