#pragma once

#include "core/payments/PolicyException.h"
#include "core/review/browsing/Browsing.h"
#include "ui/context/ScreenContext.h"

namespace countersign::ui {

/// All that an officer needs to judge one payment. It shows one state of it; make another for the next.
class PaymentView : public QWidget
{
    Q_OBJECT

public:
    PaymentView(ScreenContext &context, PaymentRecord record);

signals:
    /// All that it asked the workspace for has arrived.
    void filled();

private:
    QLayout *heading() const;
    QWidget *findingCard(const Finding &finding, bool compared);
    void showRelated(QBoxLayout *place, const Finding &finding, bool compared,
                     const QList<PaymentRecord> &related);
    QWidget *adviceCard() const;
    QWidget *sourceCard() const;
    /// What its row says beside its fields, such as an order number. Hidden if that is nothing.
    QWidget *otherColumnsCard();
    QLayout *trail();
    /// Notes, steps and exceptions can be added while the payment itself stays as it is.
    void followRecord();
    void showSteps(const QList<Step> &all);
    void showExceptions(const QList<PolicyException> &inForce);
    QString originOf(const PaymentRecord &record) const;

    void noteArrival();
    /// Calls `fill` with the value, or puts the failure in `place`.
    template <typename T, typename Fill>
    void load(const review::Future<T> &future, QBoxLayout *place, Fill fill);

    ScreenContext &m_context;
    PaymentRecord m_record;

    /// A finding's offer of an exception, and the chip that takes its place once there is one.
    struct Expectable {
        FindingKind kind;
        QBoxLayout *place;
        QWidget *offer;
        QWidget *chip = nullptr;
    };

    QList<Expectable> m_expectable;
    QBoxLayout *m_notes = column({});
    QBoxLayout *m_steps = column({}, space::xs);
    qsizetype m_stepsShown = 0;
    int m_awaited = 0;
};

} // namespace countersign::ui
