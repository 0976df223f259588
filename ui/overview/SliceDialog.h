#pragma once

#include "core/payments/Overview.h"
#include "ui/context/ScreenContext.h"
#include "ui/widgets/Dialog.h"
#include "ui/widgets/Paging.h"

namespace countersign::ui {

/// The payments behind a figure.
class SliceDialog : public Dialog
{
    Q_OBJECT

public:
    SliceDialog(ScreenContext &context, const QString &title, Slice slice);

private:
    void showPayments();

    ScreenContext &m_context;
    Slice m_slice;
    Table<PaymentRecord> *m_table;
    Pane *m_pane;
    QLabel *m_count;
    Paging<PaymentRecord> m_paging;
};

} // namespace countersign::ui
