#pragma once

#include "core/payments/Batch.h"

#include <QListView>

namespace countersign::ui {

class BatchList : public QListView
{
    Q_OBJECT

public:
    BatchList();

    /// Keeps the choice, or else chooses the newest.
    void setBatches(const QList<BatchSummary> &batches);
    void setOpenAlarms(const QHash<BatchId, int> &counts);
    void choose(BatchId batch);
    /// Zero if there is none.
    BatchId chosen() const;

signals:
    void choiceChanged();

private:
    class Model;
    class Delegate;

    Model *m_model;
};

} // namespace countersign::ui
