#include "ui/runs/BatchList.h"

#include "ui/widgets/Parts.h"
#include "ui/widgets/Wording.h"

#include <QPainter>
#include <QStyledItemDelegate>

namespace countersign::ui {
namespace {

Chip stateOf(const BatchSummary &batch, int openAlarms)
{
    if (batch.withdrawn) {
        return {batch.replacedBy != 0 ? BatchList::tr("Replaced") : BatchList::tr("Withdrawn"), Tone::Neutral,
                u"arrow-counterclockwise"_s};
    }
    if (batch.held.count > 0)
        return {BatchList::tr("%Ln held", nullptr, batch.held.count), Tone::Warning, u"pause-circle"_s};
    if (batch.releasable.count > 0)
        return {BatchList::tr("To release"), Tone::Info, u"send"_s};
    if (openAlarms > 0)
        return {BatchList::tr("%Ln alarm(s)", nullptr, openAlarms), Tone::Bad};
    return {BatchList::tr("Done"), Tone::Good};
}

} // namespace

class BatchList::Model : public QAbstractListModel
{
public:
    using QAbstractListModel::QAbstractListModel;

    const QList<BatchSummary> &batches() const { return m_batches; }
    Chip chipOf(const BatchSummary &batch) const { return stateOf(batch, m_openAlarms.value(batch.id)); }
    int rowCount(const QModelIndex &parent = {}) const override
    {
        return parent.isValid() ? 0 : int(m_batches.size());
    }

    QVariant data(const QModelIndex &index, int role) const override
    {
        if (!index.isValid())
            return {};
        const BatchSummary &batch = m_batches[index.row()];
        if (role == Qt::AccessibleTextRole)
            return dotted({batch.name, chipOf(batch).text, textOf(batch.reviewedAt)});
        return role == Qt::DisplayRole ? batch.name : QVariant();
    }

    /// Batches are never deleted, and new ones come first.
    void update(const QList<BatchSummary> &batches)
    {
        const int added = int(batches.size() - m_batches.size());
        if (added > 0)
            beginInsertRows({}, 0, added - 1);
        m_batches = batches;
        if (added > 0)
            endInsertRows();
        if (!batches.isEmpty())
            emit dataChanged(index(0), index(rowCount() - 1));
    }

    void setOpenAlarms(const QHash<BatchId, int> &counts)
    {
        if (std::exchange(m_openAlarms, counts) != counts && !m_batches.isEmpty())
            emit dataChanged(index(0), index(rowCount() - 1));
    }

private:
    QList<BatchSummary> m_batches;
    QHash<BatchId, int> m_openAlarms;
};

class BatchList::Delegate : public QStyledItemDelegate
{
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        const auto *model = static_cast<const Model *>(index.model());
        const BatchSummary &batch = model->batches()[index.row()];
        painter->save();
        QRect line = paintListRow(*painter, option);
        line.setHeight(line.height() / 2);
        paintLine(*painter, line, batch.name, Type::Strong,
                  batch.withdrawn ? colours().muted : colours().text);
        line.translate(0, line.height());
        const int chip = model->chipOf(batch).paint(*painter, line);
        const QRect rest = line.adjusted(chip + space::s, 0, space::s, 0);
        const QString day = textOf(batch.reviewedAt.toLocalTime().date());
        // Part of a date says nothing.
        if (QFontMetrics(fontOf(Type::Caption)).horizontalAdvance(day) <= rest.width())
            paintLine(*painter, rest, day, Type::Caption, colours().muted);
        painter->restore();
    }

    QSize sizeHint(const QStyleOptionViewItem & /*option*/, const QModelIndex & /*index*/) const override
    {
        return {em(), listRowHeight()};
    }
};

BatchList::BatchList() : m_model(new Model(this))
{
    named(this, "batches");
    setAccessibleName(tr("Batches"));
    setModel(m_model);
    setItemDelegate(new Delegate(this));
    setUniformItemSizes(true);
    setMinimumWidth(10 * em());
    setViewportMargins(0, space::s, space::xs, 0);
    viewport()->setAttribute(Qt::WA_Hover);
    connect(selectionModel(), &QItemSelectionModel::currentChanged, this, &BatchList::choiceChanged);
}

void BatchList::setBatches(const QList<BatchSummary> &batches)
{
    m_model->update(batches);
    if (!currentIndex().isValid())
        setCurrentIndex(m_model->index(0));
}

void BatchList::setOpenAlarms(const QHash<BatchId, int> &counts)
{
    m_model->setOpenAlarms(counts);
}

void BatchList::choose(BatchId batch)
{
    const QList<BatchSummary> &batches = m_model->batches();
    if (const auto found = std::ranges::find(batches, batch, &BatchSummary::id); found != batches.end())
        setCurrentIndex(m_model->index(int(found - batches.begin())));
}

BatchId BatchList::chosen() const
{
    return currentIndex().isValid() ? m_model->batches()[currentIndex().row()].id : 0;
}

} // namespace countersign::ui
