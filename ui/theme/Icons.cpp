#include "ui/theme/Icons.h"

#include "core/base/Text.h"

#include <QIconEngine>
#include <QPainter>
#include <QPixmapCache>

namespace countersign::ui {
namespace {

QString pictureOf(const QString &name)
{
    return u":/icons/%1.png"_s.arg(name);
}

class TintedIcon : public QIconEngine
{
public:
    TintedIcon(QString name, Tone tone) : m_name(std::move(name)), m_tone(tone) {}

    QIconEngine *clone() const override { return new TintedIcon(m_name, m_tone); }

    void paint(QPainter *painter, const QRect &rect, QIcon::Mode mode, QIcon::State state) override
    {
        painter->drawPixmap(rect, pixmap(rect.size() * painter->device()->devicePixelRatio(), mode, state));
    }

    QPixmap pixmap(const QSize &size, QIcon::Mode mode, QIcon::State /*state*/) override
    {
        const int side = qMin(size.width(), size.height());
        const QString tint =
            (mode == QIcon::Disabled ? colours().disabled : colours().of(m_tone).text).name();
        const QString key = m_name + tint + QString::number(side);
        QPixmap drawn;
        if (QPixmapCache::find(key, &drawn) || side <= 0)
            return drawn;
        drawn = QPixmap(pictureOf(m_name)).scaled(side, side, Qt::KeepAspectRatio, Qt::SmoothTransformation);
        QPainter painter(&drawn);
        painter.setCompositionMode(QPainter::CompositionMode_SourceIn);
        painter.fillRect(drawn.rect(), QColor(tint));
        painter.end();
        QPixmapCache::insert(key, drawn);
        return drawn;
    }

private:
    QString m_name;
    Tone m_tone;
};

} // namespace

QIcon icon(const QString &name, Tone tone)
{
    return QIcon(new TintedIcon(name, tone));
}

QString iconNameOf(Tone tone)
{
    // In the order of Tone.
    return std::array{u"info-circle"_s, u"info-circle"_s, u"check-circle"_s, u"exclamation-triangle"_s,
                      u"exclamation-octagon"_s}[size_t(tone)];
}

QIcon applicationIcon()
{
    return QIcon(pictureOf(u"countersign"_s));
}

} // namespace countersign::ui
