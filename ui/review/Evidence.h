#pragma once

#include "ui/context/ScreenContext.h"
#include "ui/widgets/Parts.h"

namespace countersign::ui {

/// The right half of Review: one payment in full, or several at a glance.
class Evidence : public QWidget
{
    Q_OBJECT

public:
    explicit Evidence(ScreenContext &context);

    /// Does nothing if these are on screen already, so that a refresh keeps the officer's place.
    void setPayments(const QList<PaymentRecord> &records);
    /// What the officer is likely to look at next. Its view is made while they read this one.
    void expect(const QList<PaymentRecord> &records);
    /// Down, or up if negative.
    void scrollPages(int pages);

signals:
    /// The officer wants to see this one of several on its own.
    void paymentOpened(countersign::PaymentId id);

private:
    QWidget *viewOf(const QList<PaymentRecord> &records, const Action &filled);
    QWidget *overview(const QList<PaymentRecord> &records);
    void reveal();
    void prepareExpected();
    void dropPrepared();

    ScreenContext &m_context;
    QList<PaymentRecord> m_records;
    QWidget *m_content = nullptr;
    QTimer m_patience;
    QList<PaymentRecord> m_expected;
    QTimer m_idle;
    /// Hidden, and laid out once all its parts have arrived.
    QWidget *m_prepared = nullptr;
    bool m_isPreparedWhole = false;
};

} // namespace countersign::ui
