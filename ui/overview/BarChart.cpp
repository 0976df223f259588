#include "ui/overview/BarChart.h"

#include "ui/widgets/Parts.h"

#include <QBarCategoryAxis>
#include <QBarSet>
#include <QChartView>
#include <QGraphicsLayout>
#include <QHorizontalStackedBarSeries>
#include <QKeyEvent>
#include <QStackedBarSeries>
#include <QValueAxis>

#include <cmath>
#include <numeric>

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

void styleAxis(QAbstractAxis *axis)
{
    axis->setLabelsFont(fontOf(Type::Caption));
    axis->setLabelsColor(colours().muted);
    axis->setGridLineColor(colours().line);
    axis->setLineVisible(false);
}

constexpr int widestLabelInLines = 9;

/// The width that the bars have, roughly: the axis at their left takes the rest.
int plotWidthOf(const Bars &bars, int width)
{
    return std::max(em(), width - (bars.orientation == Qt::Vertical ? 5 : widestLabelInLines + 2) * em());
}

/// Qt Charts prints labels over each other, so where they are crowded only every so many bars get one.
int barsPerLabel(const Bars &bars, int width)
{
    if (bars.orientation != Qt::Vertical)
        return 1;
    const QFontMetrics metrics(fontOf(Type::Caption));
    int widest = 0;
    for (const Bars::Bar &bar : bars.bars)
        widest = std::max(widest, metrics.horizontalAdvance(bar.label));
    const int needed = (std::min(widest, widestLabelInLines * em()) + space::s) * int(bars.bars.size());
    return needed / plotWidthOf(bars, width) + 1;
}

/// How many steps the scale has room for.
int stepsOfScale(const Bars &bars, int width)
{
    constexpr int mostSteps = 4;
    if (bars.orientation == Qt::Vertical)
        return mostSteps;
    double most = 0;
    for (const Bars::Bar &bar : bars.bars)
        most = std::max(most, std::abs(std::accumulate(bar.lengths.begin(), bar.lengths.end(), 0.0)));
    // The last figure can have a digit more than the longest bar, and rounding can add a step.
    const int figure =
        QFontMetrics(fontOf(Type::Caption)).horizontalAdvance(QLocale().toString(-10 * most, 'f', 0));
    return std::clamp(plotWidthOf(bars, width) / figure - 1, 1, mostSteps);
}

QAbstractAxis *labelAxisFor(const Bars &bars, int barsToALabel)
{
    auto *axis = new QBarCategoryAxis;
    const QFontMetrics metrics(fontOf(Type::Caption));
    for (const Bars::Bar &bar : bars.bars) {
        const QString shown =
            axis->count() % barsToALabel == barsToALabel / 2 ? bar.label.simplified() : QString();
        // The axis takes a label for HTML, and drops one that it has already.
        QString text = metrics.elidedText(shown, Qt::ElideRight, widestLabelInLines * em()).toHtmlEscaped();
        while (text.isEmpty() || axis->categories().contains(text))
            text += u'\u200b';
        axis->append(text);
    }
    styleAxis(axis);
    axis->setGridLineVisible(false);
    axis->setTruncateLabels(false);
    return axis;
}

QAbstractAxis *lengthAxisFor(const Bars &bars, int steps)
{
    double least = 0;
    double most = 0;
    bool allWhole = true;
    for (const Bars::Bar &bar : bars.bars) {
        double sum = 0;
        for (const double length : bar.lengths)
            sum += length;
        least = std::min(least, sum);
        most = std::max(most, sum);
        allWhole &= sum == std::floor(sum);
    }
    // About that many steps of 1, 2 or 5 times a power of ten.
    const double rough = std::max((most - least) / steps, allWhole ? 1 : 1e-6);
    const double power = std::pow(10, std::floor(std::log10(rough)));
    const double step = power * (rough > 5 * power ? 10 : rough > 2 * power ? 5 : rough > power ? 2 : 1);
    const double first = std::floor(least / step);
    const double last = std::max(std::ceil(most / step), first + 1);

    auto *axis = new QValueAxis;
    axis->setRange(first * step, last * step);
    axis->setTickCount(int(last - first) + 1);
    axis->setLabelFormat(u"%.%1f"_s.arg(std::max(0, -int(std::floor(std::log10(step))))));
    axis->setTruncateLabels(false);
    styleAxis(axis);
    return axis;
}

QChart *chartOf(Bars bars, int width)
{
    const bool upright = bars.orientation == Qt::Vertical;
    // Qt Charts puts the first of lying bars at the bottom, even on an axis that is set to reverse.
    if (!upright)
        std::ranges::reverse(bars.bars);
    auto *series =
        upright ? static_cast<QAbstractBarSeries *>(new QStackedBarSeries) : new QHorizontalStackedBarSeries;
    series->setBarWidth(std::min(0.7, 0.12 * double(bars.bars.size() + 1)));
    for (qsizetype part = 0; part < bars.parts.size(); ++part) {
        auto *set = new QBarSet(bars.parts[part].name.toHtmlEscaped());
        for (const Bars::Bar &bar : bars.bars)
            set->append(bar.lengths[part]);
        set->setColor(barColourOf(bars.parts[part].tone));
        set->setBorderColor(Qt::transparent);
        series->append(set);
    }
    auto *chart = new QChart;
    chart->setLocalizeNumbers(true);
    chart->addSeries(series);
    chart->addAxis(labelAxisFor(bars, barsPerLabel(bars, width)), upright ? Qt::AlignBottom : Qt::AlignLeft);
    chart->addAxis(lengthAxisFor(bars, stepsOfScale(bars, width)), upright ? Qt::AlignLeft : Qt::AlignBottom);
    for (QAbstractAxis *axis : chart->axes())
        series->attachAxis(axis);
    chart->setBackgroundVisible(false);
    chart->setMargins({0, 0, space::s, 0});
    chart->layout()->setContentsMargins(0, 0, 0, 0);
    chart->legend()->setVisible(bars.parts.size() > 1);
    chart->legend()->setFont(fontOf(Type::Caption));
    chart->legend()->setLabelColor(colours().muted);
    chart->legend()->setMarkerShape(QLegend::MarkerShapeCircle);
    return chart;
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
}

void BarChart::setBars(const Bars &bars)
{
    m_bars = bars;
    if (!m_view) {
        m_view = new QChartView;
        m_view->setRenderHint(QPainter::Antialiasing);
        m_view->setStyleSheet(u"background: transparent"_s);
        m_view->setAttribute(Qt::WA_TransparentForMouseEvents);
        m_view->setFocusPolicy(Qt::NoFocus);
        m_view->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
        static_cast<QBoxLayout *>(layout())->insertWidget(0, m_view, 1);
    }
    redraw();
    setCurrent(std::min(m_current, int(bars.bars.size()) - 1));
}

void BarChart::redraw()
{
    const std::unique_ptr<QChart> earlier(m_view->chart());
    m_view->setChart(chartOf(m_bars, width()));
}

void BarChart::resizeEvent(QResizeEvent *event)
{
    const auto densityAt = [this](int width) {
        return std::pair(barsPerLabel(m_bars, width), stepsOfScale(m_bars, width));
    };
    if (m_view && (!event->oldSize().isValid() || densityAt(width()) != densityAt(event->oldSize().width())))
        redraw();
}

QRect BarChart::slotOf(int bar) const
{
    QRectF slot = m_view->chart()->plotArea();
    const auto count = double(m_bars.bars.size());
    if (m_bars.orientation == Qt::Vertical)
        slot = {slot.left() + bar * slot.width() / count, slot.top(), slot.width() / count, slot.height()};
    else
        slot = {slot.left(), slot.top() + bar * slot.height() / count, slot.width(), slot.height() / count};
    return slot.toRect().translated(m_view->pos());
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
    const QPointF value = m_view->chart()->mapToValue(point - m_view->pos());
    double rest = m_bars.orientation == Qt::Vertical ? value.y() : value.x();
    for (int part = 0; part < m_bars.parts.size(); ++part) {
        rest -= m_bars.bars[bar].lengths[part];
        if (rest < 0)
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
    if (event->type() == QEvent::StyleChange && m_view)
        redraw();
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
    if (m_current < 0)
        return;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(hasFocus() ? QPen(colours().accent, 2) : QPen(Qt::NoPen));
    painter.setBrush(colours().info.fill);
    painter.drawRoundedRect(slotOf(m_current), space::xs, space::xs);
}

} // namespace countersign::ui
