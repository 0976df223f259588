#pragma once

#include "core/review/History.h"
#include "ui/context/ScreenContext.h"
#include "ui/widgets/Table.h"

namespace countersign::ui {

class Pane;

/// Likely duplicates among payments that were already made, and what might be recovered.
class Scan : public QWidget
{
    Q_OBJECT

public:
    explicit Scan(ScreenContext &context);

    void start();

private:
    void showResult(const review::HistoryScan &scan);
    void showPair();
    void showInvitation();

    ScreenContext &m_context;
    QLabel *m_sum;
    QLabel *m_counts;
    Table<review::LikelyDuplicate> *m_table;
    QBoxLayout *m_pairPlace;
    QWidget *m_pair = nullptr;
    Pane *m_pane = nullptr;
    bool m_running = false;
};

} // namespace countersign::ui
