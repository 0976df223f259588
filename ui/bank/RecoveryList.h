#pragma once

#include "core/review/recovery/Recovery.h"
#include "ui/context/ScreenContext.h"
#include "ui/widgets/Table.h"

namespace countersign::ui {

class Pane;

/// The cases of money that was paid twice, and the two payments of the selected one.
class RecoveryList : public QWidget
{
    Q_OBJECT

public:
    explicit RecoveryList(ScreenContext &context);

    void reload();
    /// Once it is loaded.
    void choose(PaymentId duplicate) { m_wanted = duplicate; }

private:
    void showCases(const review::Recoveries &all);
    void showSelected();

    ScreenContext &m_context;
    QLabel *m_sums;
    Table<RecoveryCase> *m_table;
    QBoxLayout *m_casePlace;
    QWidget *m_case = nullptr;
    Pane *m_pane;
    PaymentId m_wanted = 0;
    Latest m_loading;
};

} // namespace countersign::ui
