#include "core/base/Unicode.h"

#include "core/base/Text.h"

#include <algorithm>
#include <memory>
#include <unicode/translit.h>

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

void appendStorable(std::string &bytes, const QString &text)
{
    // Nearly every field is ASCII, which needs no allocation. That halves the time to store and to verify.
    const size_t start = bytes.size();
    bytes.resize(start + size_t(text.size()));
    char *narrow = bytes.data() + start;
    char16_t bits = 0;
    for (const QChar c : text) {
        bits |= c.unicode();
        *narrow++ = char(c.unicode());
    }
    if (bits >= 0x80)
        bytes.replace(start, std::string::npos, storable(text).toStdString());
}

QString withoutAccents(const QString &text)
{
    if (std::ranges::all_of(text, [](QChar c) { return c.unicode() < 0x80; }))
        return text;
    thread_local const std::unique_ptr<icu::Transliterator> folding = [] {
        UErrorCode status = U_ZERO_ERROR;
        std::unique_ptr<icu::Transliterator> made(icu::Transliterator::createInstance(
            u"NFKD; [[:M:][:Cf:]] Remove; [:Latin:] Latin-ASCII", UTRANS_FORWARD, status));
        if (U_FAILURE(status) != 0)
            qFatal("ICU cannot take accents off: %s", u_errorName(status));
        return made;
    }();
    icu::UnicodeString folded(QStringView(text).utf16(), int32_t(text.size()));
    folding->transliterate(folded);
    return QString::fromUtf16(folded.getBuffer(), folded.length());
}

} // namespace countersign
