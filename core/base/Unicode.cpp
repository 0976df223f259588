#include "core/base/Unicode.h"

#include "core/base/Alphabets.h"
#include "core/base/PerThread.h"
#include "core/base/Text.h"

#include <QStringEncoder>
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

char *writeStorable(char *place, const QString &text)
{
    if (text.isEmpty())
        return place;
    QStringEncoder encoder(QStringEncoder::Utf8, QStringEncoder::Flag::Stateless);
    char *const end = encoder.appendToBuffer(place, text);
    // Nearly every field is ASCII, which is storable as it is.
    return end - place == text.size() && !encoder.hasError() ? end
                                                             : encoder.appendToBuffer(place, storable(text));
}

bool hasLetter(QStringView text)
{
    return std::ranges::any_of(text, [](QChar c) { return c.isLetter(); });
}

QString withoutAccents(const QString &text)
{
    if (isAscii(text))
        return text;
    const auto &folding = perThread([] {
        UErrorCode status = U_ZERO_ERROR;
        std::unique_ptr<icu::Transliterator> made(icu::Transliterator::createInstance(
            u"NFKD; [[:M:][:Cf:]] Remove; [:Latin:] Latin-ASCII", UTRANS_FORWARD, status));
        if (U_FAILURE(status) != 0)
            qFatal("ICU cannot take accents off: %s", u_errorName(status));
        return made;
    });
    icu::UnicodeString folded(QStringView(text).utf16(), int32_t(text.size()));
    folding->transliterate(folded);
    return QString::fromUtf16(folded.getBuffer(), folded.length());
}

} // namespace countersign
