#include "core/reports/pdf/Typeface.h"

#include "core/base/Text.h"

#include <QTextLayout>
#include <QtMath>

namespace countersign::reports {
namespace {

QFont paperFont(int size, QFont::Weight weight)
{
    QFont font({u"Inter"_s, u"DejaVu Sans"_s, u"Segoe UI"_s, u"Arial"_s});
    font.setPixelSize(size);
    font.setWeight(weight);
    font.setHintingPreference(QFont::PreferNoHinting);
    return font;
}

bool isPlainAscii(const QString &text)
{
    return std::ranges::all_of(text, [](QChar c) { return c >= u' ' && c <= u'~'; });
}

/// They would reorder or hide what a name says.
bool isControl(char32_t character)
{
    return QChar::category(character) == QChar::Other_Control || (character >= 0x202A && character <= 0x202E);
}

} // namespace

Typeface::Typeface(int size, QFont::Weight weight, const QPaintDevice *paper)
    : m_font(paperFont(size, weight), paper),
      m_unshaped(m_font),
      m_paper(paper),
      m_metrics(m_font, paper)
{
    m_unshaped.setStyleStrategy(QFont::PreferNoShaping);
    const QFontMetricsF exact(m_unshaped, paper);
    for (char16_t c = u' '; c <= u'~'; ++c)
        m_asciiWidths[c] = exact.horizontalAdvance(QString(QChar(c)));
}

const QFont &Typeface::fontFor(const QString &text) const
{
    // Ligatures and alternate glyphs would keep a reader's search from finding "INV-100" or "office". But
    // scripts such as Arabic cannot be read without them.
    const bool needsShaping = std::ranges::any_of(text, [](QChar c) {
        const QChar::Script script = c.script();
        return script != QChar::Script_Latin && script != QChar::Script_Common &&
               script != QChar::Script_Greek && script != QChar::Script_Cyrillic &&
               script != QChar::Script_Han;
    });
    return needsShaping ? m_font : m_unshaped;
}

int Typeface::widthOf(const QString &line) const
{
    if (!isPlainAscii(line))
        return QFontMetrics(fontFor(line), m_paper).horizontalAdvance(line) + 1;
    qreal width = 0;
    for (const QChar c : line)
        width += m_asciiWidths[c.unicode()];
    return qCeil(width);
}

bool Typeface::canDraw(char32_t character)
{
    auto known = m_drawable.find(character);
    if (known == m_drawable.end()) {
        known = m_drawable.insert(character, QChar::category(character) == QChar::Other_Format ||
                                                 m_metrics.inFontUcs4(character));
    }
    m_lackedCharacters |= !*known;
    return *known;
}

QString Typeface::printable(const QString &text)
{
    if (isPlainAscii(text))
        return text;
    QString shown;
    for (const char32_t character : text.normalized(QString::NormalizationForm_C).toUcs4()) {
        if (character == U'\n')
            shown += QChar::LineSeparator;
        else if (character == U'\t' || character == U'\r')
            shown += u' ';
        else if (isControl(character) || !canDraw(character))
            shown += u"<U+%1>"_s.arg(uint(character), 4, 16, QChar(u'0')).toUpper();
        else
            shown += QStringView(QChar::fromUcs4(character));
    }
    return shown;
}

QStringList Typeface::lines(const QString &text, int width)
{
    const QString shown = printable(text);
    if (!shown.contains(QChar::LineSeparator) && widthOf(shown) <= width)
        return {shown};

    QTextOption wrapping;
    wrapping.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    QTextLayout layout(shown, fontFor(shown), m_paper);
    layout.setTextOption(wrapping);
    layout.beginLayout();
    QStringList lines;
    for (QTextLine line = layout.createLine(); line.isValid(); line = layout.createLine()) {
        line.setLineWidth(width);
        lines << shown.sliced(line.textStart(), line.textLength()).trimmed();
    }
    layout.endLayout();
    return lines;
}

} // namespace countersign::reports
