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

signals:
    /// A button is about to open its dialog.
    void started();

private:
    QPushButton *decisionButton(const QString &text, Status status);
    QList<PaymentRecord> changeableTo(Status status) const;

    ScreenContext &m_context;
    QList<PaymentRecord> m_records;
    QMap<Status, QPushButton *> m_decisions;
    QPushButton *m_returned;
};

} // namespace countersign::ui
