#pragma once

#include <QAbstractButton>
#include <QImage>

namespace countersign::ui {

/// A page at the width that it is given, with boxes around the marked places. Pressing it asks for a larger
/// one.
class PagePicture : public QAbstractButton
{
    Q_OBJECT

public:
    /// `marks` are in fractions of the picture's sides.
    PagePicture(QImage picture, QList<QRectF> marks);

    const QList<QRectF> &marks() const { return m_marks; }
    QSize sizeHint() const override;
    int heightForWidth(int width) const override;

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    QImage m_picture;
    QImage m_scaled;
    QList<QRectF> m_marks;
};

} // namespace countersign::ui
