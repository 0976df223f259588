#pragma once

#include "core/intake/Reading.h"
#include "ui/widgets/Table.h"

#include <QTabWidget>

namespace countersign::ui {

/// Every row of a file, as a payment, an unreadable row or a skipped one.
class ReadingView : public QTabWidget
{
    Q_OBJECT

public:
    ReadingView();

    void setReading(const intake::Reading &reading);

private:
    Table<Payment> *m_payments;
    Table<UnreadableRow> *m_unreadable;
    Table<intake::SkippedRow> *m_skipped;
    Table<BankStatus> *m_statuses;
};

/// A table's columns with their first cells, for when a question keeps it from being read.
Table<intake::Column> *columnsTable();

} // namespace countersign::ui
