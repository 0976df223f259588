#pragma once

#include "core/payments/AuditLog.h"
#include "ui/context/ScreenContext.h"
#include "ui/widgets/Table.h"

class QComboBox;

namespace countersign::ui {

class Pane;
class PaymentActions;

/// A log's entries in a table that sorts and filters, with the buttons that change a decision.
class Entries : public QWidget
{
    Q_OBJECT

public:
    explicit Entries(ScreenContext &context);

    void setLog(const AuditLog &log);
    /// The filter's controls, for the owner to place.
    QWidget *filters() const { return m_filters; }

private:
    Table<PaymentRecord> *makeTable();
    void applyFilter();
    void showSelection();

    QHash<PaymentId, QString> m_commentary;
    Table<PaymentRecord> *m_table;
    Pane *m_pane;
    QLineEdit *m_search;
    QComboBox *m_status;
    QWidget *m_filters;
    QLabel *m_subject;
    PaymentActions *m_actions;
};

} // namespace countersign::ui
