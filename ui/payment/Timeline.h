#pragma once

#include "core/payments/Batch.h"

#include <QWidget>

namespace countersign::ui {

/// A vendor's payments by date and amount, with one of them marked. Pointing at another, or the arrow keys,
/// spell it out; a click or Return opens it.
class Timeline : public QWidget
{
    Q_OBJECT

public:
    /// `payments` are in order of date, in one currency, and not none. `subject` is among them, or null.
    Timeline(QList<PaymentRecord> payments, const PaymentRecord *subject);

signals:
    void paymentOpened(const countersign::PaymentRecord &record);

protected:
    void paintEvent(QPaintEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    void leaveEvent(QEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    QRectF plot() const;
    qreal heightOf(qint64 minorUnits, const QRectF &area) const;
    QPointF pointOf(qsizetype place, const QRectF &area) const;
    void paintAxes(QPainter &painter, const QRectF &area) const;
    void paintMark(QPainter &painter, qsizetype place, const QRectF &area) const;
    void spellOut(qsizetype place);

    QList<PaymentRecord> m_payments;
    /// The payments that the subject's findings are about.
    QList<PaymentId> m_related;
    /// Past the end if there is none, so that the last is spelt out.
    qsizetype m_subject = 0;
    qsizetype m_spelt = 0;
    /// The ends of the scale, which always takes in zero.
    Money m_lowest;
    Money m_highest;
};

} // namespace countersign::ui
