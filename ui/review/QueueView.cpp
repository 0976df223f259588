#include "ui/review/QueueView.h"

#include "ui/theme/Icons.h"
#include "ui/widgets/Parts.h"

#include <QMouseEvent>
#include <QPainter>
#include <QStyledItemDelegate>

namespace countersign::ui {
namespace {

/// Larger groups start closed, so that one vendor does not fill the queue.
constexpr int largestOpenGroup = 3;

int indent()
{
    return em() + space::xs;
}

class QueueDelegate : public QStyledItemDelegate
{
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        const QueueModel::Summary summary = static_cast<const QueueModel *>(index.model())->summaryOf(index);
        painter->save();
        QRect area = paintListRow(*painter, option);
        const bool isGroup = index.model()->hasChildren(index);
        if (isGroup) {
            const int side = em() * 3 / 4;
            icon(option.state & QStyle::State_Open ? u"chevron-down"_s : u"chevron-right"_s)
                .paint(painter, area.left(), area.top() + (area.height() / 2 - side) / 2, side, side);
        } else if (index.parent().isValid()) {
            painter->fillRect(area.left() + space::xs + 1, area.top(), 2, area.height(), colours().line);
        }
        if (isGroup || index.parent().isValid())
            area.setLeft(area.left() + indent());

        const QRect top(area.topLeft(), QSize(area.width(), area.height() / 2));
        const QRect bottom = top.translated(0, top.height());
        const QColor ink = summary.open ? colours().text : colours().muted;
        const int figures = paintFigures(*painter, top, summary.amount, Type::Body, ink);
        paintLine(*painter, top.adjusted(0, 0, -figures - space::m, 0), summary.title,
                  summary.open ? Type::Strong : Type::Body, ink);
        const int chip = summary.chip.paint(*painter, bottom);
        paintLine(*painter, bottom.adjusted(chip + space::s, 0, 0, 0), summary.detail, Type::Caption,
                  colours().muted);
        painter->restore();
    }

    QSize sizeHint(const QStyleOptionViewItem & /*option*/, const QModelIndex & /*index*/) const override
    {
        return {em(), listRowHeight()};
    }
};

} // namespace

QueueView::QueueView(QueueModel *model) : m_model(model)
{
    named(this, "queue");
    setAccessibleName(tr("Cases to review"));
    setModel(model);
    setItemDelegate(new QueueDelegate(this));
    setHeaderHidden(true);
    setIndentation(0);
    setUniformRowHeights(true);
    setSelectionMode(ExtendedSelection);
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    viewport()->setAttribute(Qt::WA_Hover);
    connect(model, &QueueModel::modelReset, this, [this] { expandRelated(0, m_model->rowCount() - 1); });
    connect(model, &QueueModel::rowsInserted, this,
            [this](const QModelIndex & /*parent*/, int first, int last) { expandRelated(first, last); });
}

QList<PaymentRecord> QueueView::selectedPayments() const
{
    QMap<std::pair<int, int>, QModelIndex> inOrder;
    for (const QModelIndex &index : selectionModel()->selectedIndexes()) {
        const QModelIndex group = index.parent();
        inOrder.insert(group.isValid() ? std::pair(group.row(), index.row()) : std::pair(index.row(), -1),
                       index);
    }
    QList<PaymentRecord> payments;
    for (const auto &[place, index] : inOrder.asKeyValueRange()) {
        // Picking some of a group's rows must not bring the rest along, even if its heading is in the range.
        const auto next = inOrder.upperBound(place);
        const bool hasPickedRows =
            place.second < 0 && next != inOrder.end() && next.key().first == place.first;
        if (!hasPickedRows)
            payments << m_model->paymentsAt(index);
    }
    return payments;
}

void QueueView::select(const QModelIndex &index)
{
    // Only the view's own setter moves the row that Shift extends from. In this mode it ignores held keys.
    setSelectionMode(SingleSelection);
    setCurrentIndex(index);
    setSelectionMode(ExtendedSelection);
}

QModelIndex QueueView::dueRowFrom(const QModelIndex &start) const
{
    for (const QModelIndex &first : {start, m_model->index(0, 0)}) {
        for (QModelIndex index = first; index.isValid(); index = indexBelow(index)) {
            if (m_model->isDueAt(index))
                return index;
        }
    }
    return {};
}

void QueueView::mousePressEvent(QMouseEvent *event)
{
    const QModelIndex index = indexAt(event->pos());
    if (index.isValid() && m_model->hasChildren(index) && event->pos().x() < space::s + space::m + indent())
        setExpanded(index, !isExpanded(index));
    QTreeView::mousePressEvent(event);
}

void QueueView::expandRelated(int first, int last)
{
    for (int row = first; row <= last; ++row) {
        const QModelIndex index = m_model->index(row, 0);
        if (m_model->kindOf(index) == review::Case::Kind::Related &&
            m_model->rowCount(index) <= largestOpenGroup)
            expand(index);
    }
}

} // namespace countersign::ui
