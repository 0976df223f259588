#include "ui/widgets/Tile.h"

#include "ui/widgets/Painting.h"
#include "ui/widgets/Parts.h"
#include "ui/widgets/Wording.h"

#include <QPainter>

namespace countersign::ui {

Tile::Tile(QString title, QIcon picture) : m_title(std::move(title)), m_picture(std::move(picture))
{
    // This makes Return press it.
    setAutoDefault(true);
    setCursor(Qt::PointingHandCursor);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Minimum);
    setAccessibleName(m_title);
}

void Tile::setTally(const Tally &tally, Currency leading)
{
    constexpr qsizetype mostOtherLines = 3;
    m_count = tr("%Ln payment(s)", nullptr, tally.count);
    m_leadingSum = textOf(Money{0, leading});
    m_otherSums.clear();
    for (const Sum &sum : tally.totals.sums()) {
        if (sum.currency == leading)
            m_leadingSum = textOf(sum);
        else
            m_otherSums << textOf(sum);
    }
    if (m_otherSums.size() > mostOtherLines) {
        const int hidden = int(m_otherSums.size() - mostOtherLines + 1);
        m_otherSums = m_otherSums.first(mostOtherLines - 1) << tr("and %Ln more", nullptr, hidden);
    }
    setAccessibleName(dotted({m_title, textOf(tally)}));
    setToolTip(plainToolTip(textOf(tally)));
    updateGeometry();
    update();
}

QSize Tile::sizeHint() const
{
    return {8 * em(), 2 * space::m + em() * (4 + int(m_otherSums.size())) + space::s};
}

void Tile::paintEvent(QPaintEvent *event)
{
    QPushButton::paintEvent(event);
    QPainter painter(this);
    QRect line(space::l, space::m, width() - 2 * space::l, 0);
    const auto nextLine = [&](int height) {
        return line = {line.left(), line.top() + line.height(), line.width(), height};
    };
    const auto paintSum = [&](const QString &text, Type type, int height) {
        QRect area = nextLine(height);
        area.setWidth(std::min(area.width(), widthOfFigures(text, type)));
        paintFigures(painter, area, text, type, colours().text);
    };
    nextLine(em());
    m_picture.paint(&painter, QRect(line.topLeft(), QSize(em(), em())).adjusted(1, 1, -1, -1));
    paintLine(painter, line.adjusted(em() + space::s, 0, 0, 0), m_title, Type::Strong, colours().text);
    paintSum(m_leadingSum, Type::Amount, 2 * em() + space::s);
    for (const QString &sum : std::as_const(m_otherSums))
        paintSum(sum, Type::Body, em());
    paintLine(painter, {line.left(), height() - space::m - em(), line.width(), em()}, m_count, Type::Caption,
              colours().muted);
}

} // namespace countersign::ui
