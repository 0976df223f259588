#pragma once

#include "ui/desk/Desk.h"

namespace countersign::ui {

/// All that an officer needs to judge one payment. It shows one state of it; make another for the next.
class PaymentView : public QWidget
{
    Q_OBJECT

public:
    PaymentView(Desk &desk, PaymentRecord record);

private:
    QLayout *heading() const;
    QWidget *findingCard(const Finding &finding, bool compared);
    void showRelated(QBoxLayout *place, const Finding &finding, bool compared,
                     const QList<PaymentRecord> &related) const;
    QWidget *adviceCard() const;
    QWidget *sourceCard() const;
    QLayout *trail();
    QString originOf(const PaymentRecord &record) const;

    /// Calls `fill` with the value, or puts the failure in `place`.
    template <typename T, typename Fill>
    void load(const review::Future<T> &future, QBoxLayout *place, Fill fill);

    Desk &m_desk;
    PaymentRecord m_record;
};

} // namespace countersign::ui
