#include "ui/widgets/Table.h"

#include "ui/theme/Preferences.h"
#include "ui/widgets/Parts.h"

#include <QGuiApplication>
#include <QHeaderView>
#include <QMenu>
#include <QPainter>
#include <QScrollBar>
#include <QSortFilterProxyModel>
#include <QStyledItemDelegate>

namespace countersign::ui {
namespace {

constexpr int rowsToMeasure = 60;
constexpr int mostRowsToSearch = 50'000;

class CellDelegate : public QStyledItemDelegate
{
public:
    CellDelegate(const CellModel *cells, const QAbstractProxyModel *proxy, QObject *parent)
        : QStyledItemDelegate(parent),
          m_cells(cells),
          m_proxy(proxy)
    {
    }

    void paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        const QRect &box = option.rect;
        painter->save();
        painter->fillRect(box, option.state & QStyle::State_Selected ? colours().info.fill : colours().page);
        painter->fillRect(box.left(), box.bottom(), box.width(), 1, colours().line);
        if (option.state & QStyle::State_HasFocus) {
            painter->setPen(QPen(colours().accent, 2));
            painter->drawRect(box.adjusted(1, 1, -1, -1));
        }
        const Cell cell = m_cells->cell(m_proxy->mapToSource(index));
        const QRect area = box.adjusted(space::s, 0, -space::s, 0);
        const Heading::Kind kind = m_cells->heading(index.column()).kind;
        if (kind == Heading::Text)
            paintLine(*painter, area, cell.text, Type::Body, colours().text);
        else if (kind == Heading::Figures)
            paintFigures(*painter, area, cell.text, Type::Body, colours().text);
        else if (!cell.text.isEmpty())
            Chip{cell.text, cell.tone, cell.icon}.paint(*painter, area);
        painter->restore();
    }

    QSize sizeHint(const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        const QString text = index.data().toString();
        const Heading::Kind kind = m_cells->heading(index.column()).kind;
        const int width = kind == Heading::Chips     ? Chip{text}.size().width()
                          : kind == Heading::Figures ? widthOfFigures(text, Type::Body)
                                                     : option.fontMetrics.horizontalAdvance(text) + space::xs;
        return {width + 2 * space::s, 2 * em()};
    }

private:
    const CellModel *m_cells;
    const QAbstractProxyModel *m_proxy;
};

} // namespace

CellModel::CellModel(QList<Heading> headings, CellAt cellAt, QObject *parent)
    : QAbstractTableModel(parent),
      m_headings(std::move(headings)),
      m_cellAt(std::move(cellAt))
{
}

int CellModel::columnCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : int(m_headings.size());
}

QVariant CellModel::data(const QModelIndex &index, int role) const
{
    if (!index.isValid())
        return {};
    if (role == Qt::DisplayRole || role == Qt::AccessibleTextRole)
        return cell(index).text;
    if (role == Qt::ToolTipRole && heading(index.column()).width > 0)
        return plainToolTip(cell(index).text);
    if (role == orderRole) {
        const Cell found = cell(index);
        return found.order.isValid() ? found.order : found.text;
    }
    return {};
}

QVariant CellModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || section < 0 || section >= m_headings.size())
        return {};
    if (role == Qt::TextAlignmentRole)
        return int(Qt::AlignVCenter |
                   (heading(section).kind == Heading::Figures ? Qt::AlignRight : Qt::AlignLeft));
    return role == Qt::DisplayRole ? heading(section).title : QVariant();
}

void CellModel::replace(int rows, const std::function<void()> &change)
{
    beginResetModel();
    change();
    m_rows = rows;
    endResetModel();
}

void CellModel::refresh(int rows)
{
    if (m_rows > 0)
        emit dataChanged(index(0, 0), index(m_rows - 1, columnCount() - 1));
    if (rows > m_rows) {
        beginInsertRows({}, m_rows, rows - 1);
        m_rows = rows;
        endInsertRows();
    }
}

class TableView::Proxy : public QSortFilterProxyModel
{
public:
    using QSortFilterProxyModel::QSortFilterProxyModel;

    void sort(int column, Qt::SortOrder order) override
    {
        withKeysKept([&] { QSortFilterProxyModel::sort(column, order); });
    }

    void filter(const QString &text, const std::function<bool(int)> &accepts)
    {
        m_text = text.trimmed();
        m_accepts = accepts;
        // invalidateFilter() would remove thousands of scattered rows one run at a time.
        withKeysKept([&] {
            invalidate();
            // Until it is asked, it does not sort.
            rowCount();
        });
    }

protected:
    bool lessThan(const QModelIndex &left, const QModelIndex &right) const override
    {
        const QVariant a = keyOf(left);
        const QVariant b = keyOf(right);
        return a.typeId() == QMetaType::QString ? a.toString().compare(b.toString(), Qt::CaseInsensitive) < 0
                                                : a.toLongLong() < b.toLongLong();
    }

    bool filterAcceptsRow(int row, const QModelIndex & /*parent*/) const override
    {
        if (m_accepts && !m_accepts(row))
            return false;
        for (int column = 0; !m_text.isEmpty() && column < sourceModel()->columnCount(); ++column) {
            if (sourceModel()->index(row, column).data().toString().contains(m_text, Qt::CaseInsensitive))
                return true;
        }
        return m_text.isEmpty();
    }

private:
    /// A sort compares each cell many times, so each is worked out only once.
    void withKeysKept(const std::function<void()> &work)
    {
        m_keys.resize(sourceModel()->rowCount());
        work();
        m_keys.clear();
    }

    QVariant keyOf(const QModelIndex &cell) const
    {
        if (m_keys.isEmpty())
            return cell.data(CellModel::orderRole);
        QVariant &key = m_keys[cell.row()];
        if (!key.isValid())
            key = cell.data(CellModel::orderRole);
        return key;
    }

    mutable QVariantList m_keys;
    QString m_text;
    std::function<bool(int)> m_accepts;
};

TableView::TableView(const char *name, const QList<Heading> &headings, const CellModel::CellAt &cellAt)
    : m_cells(new CellModel(headings, cellAt, this)),
      m_proxy(new Proxy(this))
{
    named(this, name);
    // Until its owner has a better name for it.
    QStringList titles;
    for (const Heading &heading : headings)
        titles << heading.title;
    setAccessibleName(QLocale().createSeparatedList(titles));
    m_proxy->setSourceModel(m_cells);
    // A row whose value changes stays where the officer sees it.
    m_proxy->setDynamicSortFilter(false);
    setModel(m_proxy);
    setItemDelegate(new CellDelegate(m_cells, m_proxy, this));
    setShowGrid(false);
    setTabKeyNavigation(false);
    setSelectionBehavior(SelectRows);
    setSelectionMode(SingleSelection);
    setHorizontalScrollMode(ScrollPerPixel);
    verticalHeader()->hide();
    verticalHeader()->setDefaultSectionSize(2 * em());
    horizontalHeader()->setFont(fontOf(Type::Caption));
    horizontalHeader()->setHighlightSections(false);
    horizontalHeader()->setStretchLastSection(true);
    horizontalHeader()->setResizeContentsPrecision(rowsToMeasure);
    fitToRows();
    connect(horizontalHeader(), &QHeaderView::sectionResized, this,
            [this](int column, int /*from*/, int width) {
                // The last column only takes whatever room is left.
                const bool dragged =
                    horizontalHeader()->underMouse() && QGuiApplication::mouseButtons() != Qt::NoButton;
                if (dragged && column < m_cells->columnCount() - 1)
                    setPreference(widthKey(column), width);
            });
    connect(selectionModel(), &QItemSelectionModel::selectionChanged, this, &TableView::selectedRowsChanged);
    connect(m_proxy, &Proxy::modelReset, this, &TableView::selectedRowsChanged);
}

void TableView::filter(const QString &text, const std::function<bool(int)> &accepts)
{
    clearSelection();
    m_proxy->filter(text, accepts);
}

void TableView::makeSortable()
{
    horizontalHeader()->setSortIndicator(-1, Qt::AscendingOrder);
    horizontalHeader()->setSortIndicatorClearable(true);
    setSortingEnabled(true);
}

void TableView::hideBlankColumns()
{
    const int rows = m_cells->rowCount();
    bool hasChanged = false;
    for (int column = 0; column < m_cells->columnCount(); ++column) {
        // A longer table keeps its columns, since looking through it would hold up the window.
        bool blank = rows > 0 && rows <= mostRowsToSearch;
        for (int row = 0; blank && row < rows; ++row)
            blank = m_cells->cell(m_cells->index(row, column)).text.isEmpty();
        if (blank != isColumnHidden(column)) {
            setColumnHidden(column, blank);
            hasChanged = true;
        }
    }
    if (hasChanged)
        fitToRows();
}

QMenu *TableView::columnMenu(const QList<int> &hiddenAtFirst)
{
    auto *menu = new QMenu(this);
    for (int column = 0; column < m_cells->columnCount(); ++column) {
        const QString key = widthKey(column) + "-shown"_L1;
        const QVariant chosen = preference(key);
        QAction *action = menu->addAction(withoutMnemonics(m_cells->heading(column).title));
        action->setCheckable(true);
        action->setChecked(chosen.isValid() ? chosen.toBool() : !hiddenAtFirst.contains(column));
        setColumnHidden(column, !action->isChecked());
        connect(action, &QAction::triggered, this, [=, this](bool isShown) {
            if (!isShown && horizontalHeader()->hiddenSectionCount() == m_cells->columnCount() - 1)
                return action->setChecked(true);
            setColumnHidden(column, !isShown);
            setPreference(key, isShown);
            fitToRows();
        });
    }
    return menu;
}

void TableView::resizeEvent(QResizeEvent *event)
{
    QTableView::resizeEvent(event);
    if (std::exchange(m_fittedWidth, width()) != width())
        fitToRows();
}

void TableView::fitToRows()
{
    int spare = width() - verticalScrollBar()->sizeHint().width();
    QList<int> widths;
    QMap<int, int> lacking;
    for (int column = 0; column < m_cells->columnCount(); ++column) {
        const int width = m_cells->heading(column).width * em();
        const int planned = width == 0 ? 0 : qMax(width, horizontalHeader()->sectionSizeHint(column));
        const int needed = qMax(sizeHintForColumn(column), horizontalHeader()->sectionSizeHint(column));
        const bool allMeasured = m_cells->rowCount() > 0 && m_cells->rowCount() <= rowsToMeasure;
        const bool shrinks = allMeasured && !m_cells->heading(column).changes;
        const int fitting = planned == 0 ? needed : shrinks ? qMin(planned, needed + space::l) : planned;
        const QVariant remembered = preference(widthKey(column));
        widths << (remembered.isValid() ? remembered.toInt() : fitting);
        if (isColumnHidden(column))
            continue;
        spare -= widths.last();
        if (!remembered.isValid())
            lacking[column] = needed - fitting;
    }
    // Room that is left over goes to the columns that are cut short, from the left.
    for (int column = 0; column < widths.size(); ++column) {
        const int more = qMax(0, qMin(lacking.value(column), spare));
        spare -= more;
        setColumnWidth(column, widths[column] + more);
    }
}

int TableView::modelRow(const QModelIndex &shown) const
{
    return m_proxy->mapToSource(shown).row();
}

QList<int> TableView::selectedModelRows() const
{
    QList<int> rows;
    for (const QItemSelectionRange &range : selectionModel()->selection()) {
        for (int row = range.top(); row <= range.bottom(); ++row)
            rows << modelRow(m_proxy->index(row, 0));
    }
    std::ranges::sort(rows);
    rows.erase(std::unique(rows.begin(), rows.end()), rows.end());
    return rows;
}

QString TableView::widthKey(int column) const
{
    return u"columns/%1-%2"_s.arg(objectName(), QString::number(column));
}

void enableWithSelection(QWidget *button, TableView *table)
{
    button->setEnabled(false);
    QObject::connect(table, &TableView::selectedRowsChanged, button,
                     [=] { button->setEnabled(table->selectionModel()->hasSelection()); });
}

} // namespace countersign::ui
