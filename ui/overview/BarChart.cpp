#include "ui/overview/BarChart.h"

#include "ui/widgets/Parts.h"

#include <QKeyEvent>
#include <QPainter>

namespace countersign::ui {
namespace {

/// The theme's colours for text are too dark to tell apart as areas.
QColor barColourOf(Tone tone)
{
    if (tone == Tone::Info)
        return colours().accent;
    const QColor ink = colours().of(tone).text;
    return QColor::fromHslF(ink.hslHueF(), tone == Tone::Good ? 0.42F : 0.78F,
                            tone == Tone::Good ? 0.46F : 0.57F);
}

} // namespace

BarChart::BarChart(const QString &accessibleName) : m_reading(caption())
{
    setAccessibleName(accessibleName);
    setFocusPolicy(Qt::TabFocus);
    setMouseTracking(true);
    m_reading->setAlignment(Qt::AlignCenter);
    m_reading->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    setLayout(column({m_reading}, 0));
    static_cast<QBoxLayout *>(layout())->insertStretch(0, 1);
}

void BarChart::setBars(const Bars &bars)
{
    m_bars = bars;
    arrange();
    setCurrent(std::min(m_current, int(bars.bars.size()) - 1));
}

void BarChart::arrange()
{
    m_plot = BarPlot(m_bars, rect().adjusted(0, 0, 0, -m_reading->sizeHint().height()));
}

void BarChart::resizeEvent(QResizeEvent * /*event*/)
{
    arrange();
}

int BarChart::barAt(QPoint point) const
{
    for (int bar = 0; bar < m_bars.bars.size(); ++bar) {
        if (slotOf(bar).contains(point))
            return bar;
    }
    return -1;
}

int BarChart::partAt(int bar, QPoint point) const
{
    const QList<QRectF> &parts = m_plot.places[bar].parts;
    for (int part = 0; part < parts.size(); ++part) {
        // Beside a thin bar is as good as on it.
        const QPointF middle = parts[part].center();
        if (parts[part].contains(m_bars.orientation == Qt::Vertical ? QPointF(middle.x(), point.y())
                                                                    : QPointF(point.x(), middle.y())))
            return part;
    }
    return wholeBar;
}

void BarChart::setCurrent(int bar)
{
    m_current = bar;
    m_reading->setText(m_bars.bars.value(bar).description);
    setAccessibleDescription(m_reading->text());
    update();
}

bool BarChart::event(QEvent *event)
{
    if (event->type() == QEvent::StyleChange)
        arrange();
    if (event->type() == QEvent::FocusIn && m_current < 0 && !m_bars.bars.isEmpty())
        setCurrent(0);
    if (event->type() == QEvent::Leave && !hasFocus())
        setCurrent(-1);
    return QWidget::event(event);
}

void BarChart::keyPressEvent(QKeyEvent *event)
{
    const int last = int(m_bars.bars.size()) - 1;
    const int key = event->key();
    if (key == Qt::Key_Left || key == Qt::Key_Up)
        setCurrent(std::min(last, std::max(0, m_current - 1)));
    else if (key == Qt::Key_Right || key == Qt::Key_Down)
        setCurrent(std::min(last, m_current + 1));
    else if (key == Qt::Key_Home || key == Qt::Key_End)
        setCurrent(key == Qt::Key_Home ? std::min(0, last) : last);
    else if ((key == Qt::Key_Return || key == Qt::Key_Enter) && m_current >= 0)
        emit activated(m_current, wholeBar);
    else
        QWidget::keyPressEvent(event);
}

void BarChart::mouseMoveEvent(QMouseEvent *event)
{
    if (const int bar = barAt(event->pos()); bar >= 0)
        setCurrent(bar);
}

void BarChart::mouseReleaseEvent(QMouseEvent *event)
{
    if (const int bar = barAt(event->pos()); bar >= 0 && event->button() == Qt::LeftButton) {
        setCurrent(bar);
        emit activated(bar, partAt(bar, event->pos()));
    }
}

void BarChart::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    if (m_current >= 0) {
        painter.setPen(hasFocus() ? QPen(colours().accent, 2) : QPen(Qt::NoPen));
        painter.setBrush(colours().info.fill);
        painter.drawRoundedRect(slotOf(m_current), space::xs, space::xs);
    }
    painter.setPen(Qt::NoPen);
    for (qsizetype part = 0; part < m_plot.swatches.size(); ++part) {
        painter.setBrush(barColourOf(m_bars.parts[part].tone));
        painter.drawEllipse(m_plot.swatches[part]);
    }
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.setPen(colours().line);
    painter.drawLines(m_plot.gridLines);
    for (const BarPlot::Place &place : std::as_const(m_plot.places)) {
        for (qsizetype part = 0; part < place.parts.size(); ++part)
            painter.fillRect(place.parts[part], barColourOf(m_bars.parts[part].tone));
    }
    painter.setPen(colours().muted);
    painter.setFont(fontOf(Type::Caption));
    for (const BarPlot::Label &label : std::as_const(m_plot.labels))
        painter.drawText(label.box, Qt::AlignCenter | Qt::TextDontClip, label.text);
}

} // namespace countersign::ui
