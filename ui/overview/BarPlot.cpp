#include "ui/overview/BarPlot.h"

#include "ui/widgets/Parts.h"

#include <QFontMetrics>
#include <QLocale>

#include <cmath>

namespace countersign::ui {
namespace {

constexpr int widestLabelInLines = 9;
constexpr int mostStepsOfScale = 4;

/// From `first` to `last` times `step`.
struct Scale {
    double step = 1;
    int first = 0;
    int last = 1;

    QString figure(int tick) const
    {
        return QLocale().toString(tick * step, 'f', std::max(0, -int(std::floor(std::log10(step)))));
    }
    /// From 0 to 1.
    double shareOf(double length) const { return (length / step - first) / (last - first); }
};

/// About that many steps of 1, 2 or 5 times a power of ten.
Scale scaleFor(const Bars &bars, int steps)
{
    double least = 0;
    double most = 0;
    bool allWhole = true;
    for (const Bars::Bar &bar : bars.bars) {
        double sum = 0;
        for (const double length : bar.lengths) {
            sum += length;
            least = std::min(least, sum);
            most = std::max(most, sum);
        }
        allWhole &= sum == std::floor(sum);
    }
    const double rough = std::max((most - least) / steps, allWhole ? 1 : 1e-6);
    const double power = std::pow(10, std::floor(std::log10(rough)));
    const double step = power * (rough > 5 * power ? 10 : rough > 2 * power ? 5 : rough > power ? 2 : 1);
    const int first = int(std::floor(least / step));
    return {step, first, std::max(int(std::ceil(most / step)), first + 1)};
}

class Plotter
{
public:
    Plotter(const Bars &bars, QRect room, BarPlot &plot) : m_bars(bars), m_room(room), m_plot(plot) {}

    void plot()
    {
        if (m_bars.parts.size() > 1)
            placeLegend();
        for (const Bars::Bar &bar : m_bars.bars)
            m_names << m_metrics.elidedText(bar.label.simplified(), Qt::ElideRight,
                                            widestLabelInLines * em());
        chooseScale();
        placeScale();
        placeBars();
        placeNames();
    }

private:
    bool isUpright() const { return m_bars.orientation == Qt::Vertical; }
    QSize sizeOf(const QString &text) const
    {
        return {m_metrics.horizontalAdvance(text) + 1, m_metrics.height()};
    }

    int widestName() const
    {
        int widest = 0;
        for (const QString &name : m_names)
            widest = std::max(widest, sizeOf(name).width());
        return widest;
    }

    int widestFigure() const
    {
        return std::max(sizeOf(m_scale.figure(m_scale.first)).width(),
                        sizeOf(m_scale.figure(m_scale.last)).width());
    }

    void placeLegend()
    {
        const int dot = m_metrics.height() * 2 / 3;
        int width = -space::l;
        for (const Bars::Part &part : m_bars.parts)
            width += dot + space::xs + sizeOf(part.name).width() + space::l;
        int left = std::max(m_room.left(), m_room.center().x() - width / 2);
        for (const Bars::Part &part : m_bars.parts) {
            m_plot.swatches << QRect(left, m_room.top() + (m_metrics.height() - dot) / 2, dot, dot);
            const QRect box({left + dot + space::xs, m_room.top()}, sizeOf(part.name));
            m_plot.labels.append({part.name, box});
            left = box.right() + space::l;
        }
        m_room.setTop(m_room.top() + m_metrics.height() + space::xs);
    }

    /// The finest one whose figures have room, and with it the area of the bars.
    void chooseScale()
    {
        const int line = m_metrics.height();
        for (int steps = mostStepsOfScale; steps > 0; --steps) {
            m_scale = scaleFor(m_bars, steps);
            const int left = (isUpright() ? widestFigure() : widestName()) + space::s;
            const int right = isUpright() ? space::s : widestFigure() / 2 + space::xs;
            m_area = m_room.adjusted(left, line / 2 + 1, -right, -line - space::s);
            const int perStep =
                (isUpright() ? m_area.height() : m_area.width()) / (m_scale.last - m_scale.first);
            if (perStep > (isUpright() ? line : widestFigure() + space::s))
                return;
        }
    }

    /// In pixels, along the bars.
    double positionOf(double length) const
    {
        const double share = m_scale.shareOf(length);
        return isUpright() ? m_area.bottom() - share * m_area.height()
                           : m_area.left() + share * m_area.width();
    }

    /// Below the area or at its left, with its middle at `position`. It is left out if it would cover
    /// another.
    void addLabel(const QString &text, Qt::Edge edge, double position)
    {
        QRect box({}, sizeOf(text));
        if (edge == Qt::BottomEdge) {
            const int left = std::min(int(position) - box.width() / 2, m_room.right() - box.width());
            box.moveTo(std::max(left, m_room.left()), m_room.bottom() - box.height() + 1);
        } else {
            box.moveTo(m_area.left() - space::s - box.width(), int(position) - box.height() / 2);
        }
        if (std::ranges::none_of(m_plot.labels, [&](const auto &other) { return other.box.intersects(box); }))
            m_plot.labels.append({text, box});
    }

    void placeScale()
    {
        for (int tick = m_scale.first; tick <= m_scale.last; ++tick) {
            const double at = std::round(positionOf(tick * m_scale.step));
            m_plot.gridLines << (isUpright() ? QLineF(m_area.left(), at, m_area.right(), at)
                                             : QLineF(at, m_area.top(), at, m_area.bottom()));
            addLabel(m_scale.figure(tick), isUpright() ? Qt::LeftEdge : Qt::BottomEdge, at);
        }
    }

    double roomForABar() const
    {
        return double(isUpright() ? m_area.width() : m_area.height()) / double(m_bars.bars.size());
    }

    /// In pixels, across the bars.
    double middleOf(qsizetype bar) const
    {
        return (isUpright() ? m_area.left() : m_area.top()) + (double(bar) + 0.5) * roomForABar();
    }

    QRectF band(qsizetype bar, double thickness, double from, double to) const
    {
        const double side = middleOf(bar) - thickness / 2;
        return (isUpright() ? QRectF(side, from, thickness, to - from)
                            : QRectF(from, side, to - from, thickness))
            .normalized();
    }

    void placeBars()
    {
        // A few bars would be blocks if they filled their slots as many do.
        const double thickness = roomForABar() * std::min(0.7, 0.12 * double(m_bars.bars.size() + 1));
        for (qsizetype bar = 0; bar < m_bars.bars.size(); ++bar) {
            BarPlot::Place &place = m_plot.places.emplace_back();
            place.slot = band(bar, roomForABar(), positionOf(m_scale.first * m_scale.step),
                              positionOf(m_scale.last * m_scale.step))
                             .toRect();
            double sum = 0;
            for (const double length : m_bars.bars[bar].lengths) {
                place.parts << band(bar, thickness, positionOf(sum), positionOf(sum + length));
                sum += length;
            }
        }
    }

    void placeNames()
    {
        const int needed = isUpright() ? widestName() + space::s : m_metrics.height();
        const auto barsToAName = qsizetype(std::ceil(needed / std::max(roomForABar(), 0.01)));
        for (qsizetype bar = (barsToAName - 1) / 2; bar < m_names.size(); bar += barsToAName)
            addLabel(m_names[bar], isUpright() ? Qt::BottomEdge : Qt::LeftEdge, middleOf(bar));
    }

    const QFontMetrics m_metrics{fontOf(Type::Caption)};
    const Bars &m_bars;
    QRect m_room;
    BarPlot &m_plot;
    QStringList m_names;
    Scale m_scale;
    QRect m_area;
};

} // namespace

BarPlot::BarPlot(const Bars &bars, QRect room)
{
    if (!bars.bars.isEmpty())
        Plotter(bars, room, *this).plot();
}

} // namespace countersign::ui
