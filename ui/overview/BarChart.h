#pragma once

#include "ui/theme/Theme.h"

#include <QWidget>

class QChartView;
class QLabel;

namespace countersign::ui {

struct Bars {
    struct Part {
        QString name;
        Tone tone = Tone::Info;
    };
    struct Bar {
        QString label;
        /// The exact figures in words, shown while the pointer or the keyboard is on it.
        QString description;
        /// One for each part. They only set the lengths.
        QList<double> lengths;
    };

    QList<Part> parts;
    QList<Bar> bars;
    Qt::Orientation orientation = Qt::Vertical;
};

/// Stacked bars in the theme's colours. The arrow keys move between bars.
class BarChart : public QWidget
{
    Q_OBJECT

public:
    static constexpr int wholeBar = -1;

    explicit BarChart(const QString &accessibleName);

    void setBars(const Bars &bars);
    /// Where a bar is drawn, with the free room above it.
    QRect slotOf(int bar) const;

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
    void redraw();
    void setCurrent(int bar);
    /// Negative outside the plot.
    int barAt(QPoint point) const;
    int partAt(int bar, QPoint point) const;

    Bars m_bars;
    /// Made with the first bars, so that a chart costs nothing until it is needed.
    QChartView *m_view = nullptr;
    QLabel *m_reading;
    int m_current = -1;
};

} // namespace countersign::ui
