#pragma once

#include "ui/context/Commands.h"
#include "ui/context/ScreenContext.h"
#include "ui/widgets/Paging.h"

namespace countersign::ui {

/// All payments that stand, newest first.
class PaymentSearch : public QWidget
{
    Q_OBJECT

public:
    PaymentSearch(ScreenContext &context, const Commands &commands);

    void reload() { m_paging.reload(); }

private:
    review::Future<QList<PaymentRecord>> search(PaymentId before, int limit) const;
    void showPayments();

    ScreenContext &m_context;
    Commands m_commands;
    QLineEdit *m_search;
    QLabel *m_count;
    Table<PaymentRecord> *m_table;
    Pane *m_pane;
    Paging<PaymentRecord> m_paging;
};

} // namespace countersign::ui
