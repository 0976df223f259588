#pragma once

#include "ui/context/Commands.h"
#include "ui/context/ScreenContext.h"
#include "ui/widgets/Table.h"

namespace countersign::ui {

class Pane;

/// All payments that stand, newest first. It loads a page at a time as the officer scrolls.
class PaymentSearch : public QWidget
{
    Q_OBJECT

public:
    PaymentSearch(ScreenContext &context, const Commands &commands);

    /// Loads what is on show once more.
    void reload();

private:
    void load(const QList<PaymentRecord> &kept, int limit);
    void showPayments(const QList<PaymentRecord> &payments);

    ScreenContext &m_context;
    Commands m_commands;
    QLineEdit *m_search;
    QLabel *m_count;
    Table<PaymentRecord> *m_table;
    Pane *m_pane;
    Latest m_loading;
    bool m_hasMore = false;
};

} // namespace countersign::ui
