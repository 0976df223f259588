#pragma once

#include "ui/overview/BarPlot.h"

#include <QWidget>

class QLabel;

namespace countersign::ui {

/// Stacked bars in the theme's colours. The arrow keys move between bars.
class BarChart : public QWidget
{
    Q_OBJECT

public:
    static constexpr int wholeBar = -1;

    explicit BarChart(const QString &accessibleName);

    void setBars(const Bars &bars);
    /// Where a bar is drawn, with the free room above it.
    QRect slotOf(int bar) const { return m_plot.places[bar].slot; }
    const BarPlot &plot() const { return m_plot; }

signals:
    /// By a click on one of its parts, or for all of it by Return or a click beside them.
    void activated(int bar, int part);

protected:
    bool event(QEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    void paintEvent(QPaintEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;

private:
    void arrange();
    void setCurrent(int bar);
    /// Negative outside the plot.
    int barAt(QPoint point) const;
    int partAt(int bar, QPoint point) const;

    Bars m_bars;
    BarPlot m_plot;
    QLabel *m_reading;
    int m_current = -1;
};

} // namespace countersign::ui
