#include "ui/documents/PagePicture.h"

#include "ui/theme/Theme.h"
#include "ui/widgets/Parts.h"

#include <QPainter>

namespace countersign::ui {

PagePicture::PagePicture(QImage picture, QList<QRectF> marks)
    : m_picture(std::move(picture)),
      m_marks(std::move(marks))
{
    QSizePolicy policy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    policy.setHeightForWidth(true);
    setSizePolicy(policy);
    setFocusPolicy(Qt::TabFocus);
}

QSize PagePicture::sizeHint() const
{
    const int width = 16 * em();
    return {width, heightForWidth(width)};
}

int PagePicture::heightForWidth(int width) const
{
    // A till roll must not push all else out of sight.
    constexpr int mostTimesAsHigh = 3;
    return std::min(width * m_picture.height() / std::max(1, m_picture.width()), mostTimesAsHigh * width);
}

void PagePicture::paintEvent(QPaintEvent * /*event*/)
{
    // Paper is white in either theme, and so the marks keep their colours too.
    const QColor ink(0xB4, 0x53, 0x09);
    const QColor highlighter(0xFF, 0xD6, 0x00, 0x50);
    const QRectF sheet(QPointF(), m_picture.size().scaled(size(), Qt::KeepAspectRatio));
    if (const QSize pixels = (sheet.size() * devicePixelRatio()).toSize(); m_scaled.size() != pixels)
        m_scaled = m_picture.scaled(pixels, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    QPainter painter(this);
    painter.drawImage(sheet, m_scaled);
    painter.setPen(hasFocus() ? QPen(colours().accent, 2) : QPen(colours().outline));
    painter.drawRect(sheet.adjusted(1, 1, -1, -1));
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(ink);
    painter.setBrush(highlighter);
    for (const QRectF &mark : std::as_const(m_marks)) {
        const QRectF box(mark.x() * sheet.width(), mark.y() * sheet.height(), mark.width() * sheet.width(),
                         mark.height() * sheet.height());
        painter.drawRoundedRect(box.adjusted(-2, -1, 2, 1), 2, 2);
    }
}

} // namespace countersign::ui
