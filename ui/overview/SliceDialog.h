#pragma once

#include "core/payments/Overview.h"
#include "ui/context/ScreenContext.h"
#include "ui/widgets/Dialog.h"
#include "ui/widgets/Table.h"

namespace countersign::ui {

class Pane;

/// The payments behind a figure. It loads a page at a time as the officer scrolls.
class SliceDialog : public Dialog
{
    Q_OBJECT

public:
    SliceDialog(ScreenContext &context, const QString &title, Slice slice);

private:
    void load(const QList<PaymentRecord> &kept, int limit);

    ScreenContext &m_context;
    Slice m_slice;
    Table<PaymentRecord> *m_table;
    Pane *m_pane;
    QLabel *m_count;
    Latest m_loading;
    bool m_hasMore = false;
};

} // namespace countersign::ui
