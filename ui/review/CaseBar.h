#pragma once

#include "ui/context/ScreenContext.h"

namespace countersign::ui {

/// How long the selected case has been held, who has it and what it waits for, with the ways to change that.
class CaseBar : public QWidget
{
    Q_OBJECT

public:
    explicit CaseBar(ScreenContext &context);

    void setPayments(const QList<PaymentRecord> &records);
    void askToAssign();
    /// Asks why the case is to wait, or takes it up again if it does.
    void toggleWaiting();

signals:
    void worked(const QList<countersign::PaymentRecord> &records);

private:
    bool isWaiting() const;
    void askToWait();

    ScreenContext &m_context;
    QList<PaymentRecord> m_held;
    QLabel *m_state;
    QPushButton *m_wait;
};

} // namespace countersign::ui
