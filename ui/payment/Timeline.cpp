#include "ui/payment/Timeline.h"

#include "ui/widgets/Parts.h"
#include "ui/widgets/Wording.h"

#include <QMouseEvent>
#include <QPainter>

namespace countersign::ui {

Timeline::Timeline(QList<PaymentRecord> payments, const PaymentRecord *subject)
    : m_payments(std::move(payments)),
      m_subject(std::ranges::find(m_payments, subject != nullptr ? subject->id : 0, &PaymentRecord::id) -
                m_payments.begin()),
      m_lowest{0, m_payments.first().payment.amount.currency},
      m_highest(m_lowest)
{
    for (const Finding &finding : subject != nullptr ? subject->findings : QList<Finding>())
        m_related += finding.related;
    for (const PaymentRecord &record : std::as_const(m_payments)) {
        m_lowest.minorUnits = qMin(m_lowest.minorUnits, record.payment.amount.minorUnits);
        m_highest.minorUnits = qMax(m_highest.minorUnits, record.payment.amount.minorUnits);
    }
    named(this, "timeline");
    setAccessibleName(tr("Timeline of the vendor’s payments"));
    setFixedHeight(7 * em());
    setFocusPolicy(Qt::TabFocus);
    setMouseTracking(true);
    spellOut(m_subject);
}

QRectF Timeline::plot() const
{
    const int scale = qMax(widthOfFigures(m_highest.toLocalised(), Type::Caption),
                           widthOfFigures(m_lowest.toLocalised(), Type::Caption));
    return rect().adjusted(scale + space::l, em() + space::m, -space::m, -em() - space::s);
}

qreal Timeline::heightOf(qint64 minorUnits, const QRectF &area) const
{
    const qint64 span = qMax<qint64>(1, m_highest.minorUnits - m_lowest.minorUnits);
    return area.bottom() - area.height() * qreal(minorUnits - m_lowest.minorUnits) / qreal(span);
}

QPointF Timeline::pointOf(qsizetype place, const QRectF &area) const
{
    const Payment &payment = m_payments[place].payment;
    const QDate first = m_payments.first().payment.date;
    const qint64 days = first.daysTo(m_payments.last().payment.date);
    const qreal along = days == 0 ? 0.5 : qreal(first.daysTo(payment.date)) / qreal(days);
    return {area.left() + along * area.width(), heightOf(payment.amount.minorUnits, area)};
}

void Timeline::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    const QRectF area = plot();
    paintAxes(painter, area);
    const qreal zero = heightOf(0, area);
    for (qsizetype place = 0; place < m_payments.size(); ++place) {
        const QPointF point = pointOf(place, area);
        const bool marked = place == m_subject;
        painter.fillRect(
            QRectF(point.x() - (marked ? 1 : 0.5), point.y(), marked ? 2 : 1, zero - point.y()).normalized(),
            marked ? colours().accent : colours().outline);
    }
    painter.setRenderHint(QPainter::Antialiasing);
    for (qsizetype place = 0; place < m_payments.size(); ++place) {
        if (place != m_subject)
            paintMark(painter, place, area);
    }
    if (m_subject < m_payments.size())
        paintMark(painter, m_subject, area);
    if (m_spelt != m_subject || hasFocus()) {
        painter.setPen(QPen(colours().accent, 2));
        painter.setBrush(Qt::NoBrush);
        painter.drawEllipse(pointOf(m_spelt, area), space::s, space::s);
    }

    const QString words = accessibleDescription();
    const int wide = qMin(width(), QFontMetrics(fontOf(Type::Caption)).horizontalAdvance(words) + space::xs);
    const int left = qBound(0, int(pointOf(m_spelt, area).x()) - wide / 2, width() - wide);
    paintLine(painter, {left, 0, wide, em()}, words, Type::Caption,
              m_spelt == m_subject ? colours().accent : colours().text);
}

void Timeline::paintAxes(QPainter &painter, const QRectF &area) const
{
    const int left = int(area.left()) - space::s;
    for (const Money &level : {m_highest, m_lowest}) {
        const int y = int(heightOf(level.minorUnits, area));
        painter.fillRect(left, y, width() - left, 1, colours().line);
        paintFigures(painter, {0, y - em() / 2, left - space::xs, em()}, level.toLocalised(), Type::Caption,
                     colours().muted);
    }
    painter.fillRect(left, int(heightOf(0, area)), width() - left, 1, colours().outline);

    const QRect foot(left, height() - em(), width() - left, em());
    const QDate first = m_payments.first().payment.date;
    const QDate last = m_payments.last().payment.date;
    painter.setFont(fontOf(Type::Caption));
    painter.setPen(colours().muted);
    if (first != last) {
        painter.drawText(foot, Qt::AlignLeft, textOf(first));
        painter.drawText(foot, Qt::AlignRight, textOf(last));
    }
    if (first == last || first.daysTo(last) > 3)
        painter.drawText(foot, Qt::AlignHCenter, textOf(first.addDays(first.daysTo(last) / 2)));
}

void Timeline::paintMark(QPainter &painter, qsizetype place, const QRectF &area) const
{
    const PaymentRecord &record = m_payments[place];
    const QPointF point = pointOf(place, area);
    const bool related = m_related.contains(record.id);
    const QColor ink = place == m_subject ? colours().accent
                       : related          ? colours().warning.text
                                          : colours().muted;
    const qreal radius = em() * (place == m_subject ? 0.3 : related ? 0.25 : 0.15);
    // Money that has not left, or came back, is hollow.
    const bool hollow =
        place != m_subject && (record.returned || (record.status != Status::Approved && record.paid == 0));
    painter.setPen(QPen(ink, 1.2));
    painter.setBrush(hollow ? colours().page : ink);
    if (related)
        painter.drawPolygon(QPolygonF({point + QPointF(0, -radius), point + QPointF(radius, 0),
                                       point + QPointF(0, radius), point + QPointF(-radius, 0)}));
    else
        painter.drawEllipse(point, radius, radius);
}

void Timeline::spellOut(qsizetype place)
{
    m_spelt = qBound(0, place, m_payments.size() - 1);
    const PaymentRecord &record = m_payments.at(m_spelt);
    const Payment &payment = record.payment;
    setAccessibleDescription(m_spelt == m_subject ? tr("This payment")
                                                  : dotted({textOf(payment.date), textOf(payment.amount),
                                                            chipOf(record).text, payment.reference}));
    setCursor(m_spelt == m_subject ? Qt::ArrowCursor : Qt::PointingHandCursor);
    update();
}

void Timeline::mouseMoveEvent(QMouseEvent *event)
{
    const QRectF area = plot();
    qsizetype nearest = m_subject;
    qreal least = 2 * em();
    for (qsizetype place = 0; place < m_payments.size(); ++place) {
        if (const qreal distance = QLineF(event->position(), pointOf(place, area)).length();
            distance < least) {
            least = distance;
            nearest = place;
        }
    }
    spellOut(nearest);
}

void Timeline::mouseReleaseEvent(QMouseEvent *event)
{
    mouseMoveEvent(event);
    if (event->button() == Qt::LeftButton && m_spelt != m_subject)
        emit paymentOpened(m_payments.at(m_spelt));
}

void Timeline::leaveEvent(QEvent * /*event*/)
{
    spellOut(m_subject);
}

void Timeline::keyPressEvent(QKeyEvent *event)
{
    const int key = event->key();
    if (key == Qt::Key_Left || key == Qt::Key_Right)
        spellOut(m_spelt + (key == Qt::Key_Left ? -1 : 1));
    else if ((key == Qt::Key_Return || key == Qt::Key_Enter) && m_spelt != m_subject)
        emit paymentOpened(m_payments.at(m_spelt));
    else
        QWidget::keyPressEvent(event);
}

} // namespace countersign::ui
