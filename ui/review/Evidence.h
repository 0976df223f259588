#pragma once

#include "ui/context/ScreenContext.h"

namespace countersign::ui {

/// The right half of Review: one payment in full, or several at a glance.
class Evidence : public QWidget
{
    Q_OBJECT

public:
    explicit Evidence(ScreenContext &context);

    /// Does nothing if these are on screen already, so that a refresh keeps the officer's place.
    void setPayments(const QList<PaymentRecord> &records);
    /// Down, or up if negative.
    void scrollPages(int pages);

signals:
    /// The officer wants to see this one of several on its own.
    void paymentOpened(countersign::PaymentId id);

private:
    QWidget *single();
    QWidget *overview();
    void reveal();

    ScreenContext &m_context;
    QList<PaymentRecord> m_records;
    QWidget *m_content = nullptr;
    QTimer m_patience;
};

} // namespace countersign::ui
