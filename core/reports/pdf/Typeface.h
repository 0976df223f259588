#pragma once

#include <QFont>
#include <QFontMetrics>
#include <QHash>

namespace countersign::reports {

/// One font, which measures text and breaks it into lines. Lengths are in tenths of a point.
class Typeface
{
public:
    Typeface(int size, QFont::Weight weight, const QPaintDevice *paper);

    const QFont &fontFor(const QString &text) const;
    int size() const { return m_font.pixelSize(); }
    int leading() const { return size() * 4 / 3; }

    /// Of text that printable() or lines() returned.
    int widthOf(const QString &line) const;
    /// Spells out, as <U+682A>, a control character or one that no installed font has. So none is lost.
    QString printable(const QString &text);
    /// At least one. Breaks between words where it can.
    QStringList lines(const QString &text, int width);

    bool lackedCharacters() const { return m_lackedCharacters; }

private:
    bool canDraw(char32_t character);

    QFont m_font;
    QFont m_unshaped;
    const QPaintDevice *m_paper;
    QFontMetrics m_metrics;
    /// Most text is ASCII, which is measured without laying it out.
    std::array<qreal, 128> m_asciiWidths{};
    QHash<char32_t, bool> m_drawable;
    bool m_lackedCharacters = false;
};

} // namespace countersign::reports
