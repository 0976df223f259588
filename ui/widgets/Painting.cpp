#include "ui/widgets/Painting.h"

#include "ui/theme/Icons.h"
#include "ui/widgets/Parts.h"

#include <QPainter>
#include <QStyleOptionViewItem>
#include <QtMath>

namespace countersign::ui {
namespace {

class ChipView : public QWidget
{
public:
    explicit ChipView(Chip chip) : m_chip(std::move(chip))
    {
        setAccessibleName(m_chip.text);
        setToolTip(plainToolTip(m_chip.text));
        setSizePolicy(QSizePolicy::Maximum, QSizePolicy::Fixed);
    }

    QSize sizeHint() const override { return m_chip.size(); }

protected:
    void paintEvent(QPaintEvent * /*event*/) override
    {
        QPainter painter(this);
        m_chip.paint(painter, rect());
    }

private:
    Chip m_chip;
};

int chipIconSide()
{
    return em() * 3 / 4;
}

qreal cellWidth(const QFontMetricsF &metrics, QChar character)
{
    return metrics.horizontalAdvance(character.isDigit() ? QChar(u'8') : character);
}

} // namespace

QSize Chip::size() const
{
    const QFontMetricsF metrics(fontOf(Type::Caption));
    return {qCeil(metrics.horizontalAdvance(text)) + 1 + chipIconSide() + space::xs + 2 * space::s,
            em() + space::xs};
}

int Chip::paint(QPainter &painter, const QRect &area) const
{
    const Ink ink = colours().of(tone);
    const QRect pill = QStyle::alignedRect(Qt::LeftToRight, Qt::AlignLeft | Qt::AlignVCenter,
                                           size().boundedTo({area.width(), INT_MAX}), area);
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    // The faint edge keeps it distinct on a selected row.
    QColor edge = ink.text;
    edge.setAlphaF(0.18F);
    painter.setPen(edge);
    painter.setBrush(ink.fill);
    painter.drawRoundedRect(QRectF(pill).adjusted(0.5, 0.5, -0.5, -0.5), pill.height() / 2.0,
                            pill.height() / 2.0);
    const int side = chipIconSide();
    ui::icon(icon.isEmpty() ? iconNameOf(tone) : icon, tone)
        .paint(&painter, pill.left() + space::s, pill.top() + (pill.height() - side) / 2, side, side);
    paintLine(painter, pill.adjusted(space::s + side + space::xs, 0, -space::xs, 0), text, Type::Caption,
              ink.text);
    painter.restore();
    return pill.width();
}

QWidget *chipView(const Chip &chip)
{
    return new ChipView(chip);
}

void paintLine(QPainter &painter, const QRect &area, const QString &text, Type type, const QColor &colour)
{
    // No line is wider than this many characters, and shaping a whole long memo is slow.
    constexpr int longestLine = 400;
    painter.setFont(fontOf(type));
    painter.setPen(colour);
    painter.drawText(
        area, Qt::AlignLeft | Qt::AlignVCenter | Qt::TextSingleLine,
        painter.fontMetrics().elidedText(text.left(longestLine).simplified(), Qt::ElideRight, area.width()));
}

int widthOfFigures(const QString &text, Type type)
{
    const QFontMetricsF metrics(fontOf(type));
    qreal width = 0;
    for (const QChar character : text)
        width += cellWidth(metrics, character);
    return qCeil(width);
}

int paintFigures(QPainter &painter, const QRect &area, const QString &text, Type type, const QColor &colour)
{
    const int width = widthOfFigures(text, type);
    // A single character needs no shaping, which would be most of the time that a list takes to paint.
    QFont font = fontOf(type);
    font.setStyleStrategy(QFont::PreferNoShaping);
    const QFontMetricsF metrics(font);
    painter.save();
    painter.setFont(font);
    painter.setPen(colour);
    painter.translate(area.right() + 1, area.top());
    if (width > area.width())
        painter.scale(qreal(area.width()) / width, 1);
    qreal left = -width;
    for (const QChar character : text) {
        const qreal cell = cellWidth(metrics, character);
        painter.drawText(QRectF(left, 0, cell, area.height()), Qt::AlignCenter | Qt::TextDontClip, character);
        left += cell;
    }
    painter.restore();
    return qMin(width, area.width());
}

QRect paintListRow(QPainter &painter, const QStyleOptionViewItem &option)
{
    const QRect shape = option.rect.adjusted(space::s, 1, -space::xs, -1);
    painter.save();
    painter.fillRect(option.rect, colours().page);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(option.state & QStyle::State_HasFocus ? QPen(colours().accent, 2) : QPen(Qt::NoPen));
    painter.setBrush(option.state & QStyle::State_Selected    ? colours().info.fill
                     : option.state & QStyle::State_MouseOver ? colours().card
                                                              : colours().page);
    painter.drawRoundedRect(shape.adjusted(1, 1, -1, -1), space::s, space::s);
    painter.restore();
    return shape.adjusted(space::m, space::s - 1, -space::m, 1 - space::s);
}

int listRowHeight()
{
    return 2 * (em() + space::xs + 1) + 2 * space::s;
}

} // namespace countersign::ui
