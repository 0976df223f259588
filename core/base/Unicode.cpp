#include "core/base/Unicode.h"

#include "core/base/Text.h"

#include <algorithm>

namespace countersign {

QString storable(const QString &text)
{
    // A null string would be bound as NULL.
    if (text.isEmpty())
        return u""_s;
    if (std::ranges::all_of(text, [](QChar c) { return c.unicode() < 0xd800; }))
        return text;
    const QList<uint> points = text.toUcs4();
    QString result = u""_s;
    for (const char32_t point : points) {
        if (point != QChar::ByteOrderMark)
            result +=
                QChar::fromUcs4(QChar::isNonCharacter(point) ? char32_t(QChar::ReplacementCharacter) : point);
    }
    return result;
}

} // namespace countersign
