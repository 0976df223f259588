#pragma once

#include "ui/theme/Theme.h"

#include <QWidget>

class QStyleOptionViewItem;

/// What delegates and widgets draw alike.
namespace countersign::ui {

/// A rounded pill with an icon and a few words.
struct Chip {
    QString text;
    Tone tone = Tone::Neutral;
    /// Empty for the tone's own.
    QString icon;

    QSize size() const;
    /// At the left of `area`, and no wider. Returns the width that it took.
    int paint(QPainter &painter, const QRect &area) const;
};

QWidget *chipView(const Chip &chip);

/// One elided line at the left of `area`.
void paintLine(QPainter &painter, const QRect &area, const QString &text, Type type, const QColor &colour);

/// At the right of `area`, with digits of equal width so that columns line up: Qt 6.4 cannot ask a font for
/// those. Figures that do not fit are squeezed, never cut. Returns the width that they took.
int paintFigures(QPainter &painter, const QRect &area, const QString &text, Type type, const QColor &colour);
int widthOfFigures(const QString &text, Type type);

/// The rounded background of a list's row, with the focus ring. Returns the area for its content.
QRect paintListRow(QPainter &painter, const QStyleOptionViewItem &option);

/// The height of a list's row that has two lines.
int listRowHeight();

} // namespace countersign::ui
