#pragma once

#include "ui/review/QueueModel.h"

#include <QTreeView>

namespace countersign::ui {

class QueueView : public QTreeView
{
    Q_OBJECT

public:
    explicit QueueView(QueueModel *model);

    /// Each payment once, in the order of the queue.
    QList<PaymentRecord> selectedPayments() const;
    void select(const QModelIndex &index);
    /// The first row from `start` on that needs a decision, going round at the end. Invalid if none does.
    QModelIndex dueRowFrom(const QModelIndex &start) const;

    /// Letters are commands here, so they do not search.
    void keyboardSearch(const QString & /*search*/) override {}

protected:
    void mousePressEvent(QMouseEvent *event) override;

private:
    void expandRelated(int first, int last);

    QueueModel *m_model;
};

} // namespace countersign::ui
