#pragma once

#include "ui/widgets/Parts.h"

#include <QSplitter>

class QTableView;

/// What adapts to a narrow window.
namespace countersign::ui {

/// One line that ends in an ellipsis where it has no room. Its tooltip then has all of it.
class ShortLabel : public QLabel
{
    Q_OBJECT

public:
    explicit ShortLabel(const QString &text = {}, Type type = Type::Body,
                        Qt::TextElideMode where = Qt::ElideRight);

protected:
    bool event(QEvent *event) override;
    void paintEvent(QPaintEvent *event) override;

private:
    Qt::TextElideMode m_where;
};

/// The items side by side, or one below the other where there are fewer than `leastWidth` pixels.
QWidget *besideOrBelow(std::initializer_list<LayoutItem> items, int leastWidth, int gap);

/// For a table that is not to scroll sideways. Its first column takes the room that the others leave, and
/// `lesserColumn` is hidden while there are fewer than `leastWidth` pixels.
void keepWithinWidth(QTableView *table, int lesserColumn, int leastWidth);

/// A list beside its detail. The list's width is remembered under `name`. Until then it gives way in a narrow
/// window.
QSplitter *splitter(const char *name, QWidget *list, QWidget *detail, int listWidth);

} // namespace countersign::ui
