#pragma once

#include "ui/context/ScreenContext.h"

namespace countersign::ui {

/// The buttons for changing payments outside the queue. Each acts on those that it applies to.
class PaymentActions : public QWidget
{
    Q_OBJECT

public:
    explicit PaymentActions(ScreenContext &context);

    void setPayments(const QList<PaymentRecord> &records);
    /// H holds and W explains, while `scope` has the focus.
    void addKeysTo(QWidget *scope);

signals:
    /// A button is about to change the payments, or to ask.
    void started();

private:
    QPushButton *decisionButton(const QString &text, Status status);
    void act(Status status);

    ScreenContext &m_context;
    QList<PaymentRecord> m_records;
    QMap<Status, QPushButton *> m_decisions;
    QPushButton *m_returned;
    QPushButton *m_explain;
};

} // namespace countersign::ui
