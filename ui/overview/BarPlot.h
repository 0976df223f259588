#pragma once

#include "ui/theme/Theme.h"

#include <QRect>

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

/// Where each thing in a chart goes.
struct BarPlot {
    struct Label {
        QString text;
        QRect box;
    };
    struct Place {
        /// The bar with the free room beyond its end.
        QRect slot;
        QList<QRectF> parts;
    };

    BarPlot() = default;
    BarPlot(const Bars &bars, QRect room);

    QList<Place> places;
    QList<QLineF> gridLines;
    /// Of both axes and the legend. Where bars are crowded, only every so many have one.
    QList<Label> labels;
    /// In the legend, one for each part. A chart of one part has none.
    QList<QRect> swatches;
};

} // namespace countersign::ui
