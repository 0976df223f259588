#pragma once

#include <QString>
#include <string>

namespace countersign {

/// The text as it is stored and sealed: without byte-order marks, non-characters and broken surrogates.
QString storable(const QString &text);
/// Writes that in UTF-8, where there is room for roomForUtf8(), and returns its end.
char *writeStorable(char *place, const QString &text);
inline size_t roomForUtf8(const QString &text)
{
    constexpr size_t mostBytesPerUnit = 3;
    return size_t(text.size()) * mostBytesPerUnit;
}

bool hasLetter(QStringView text);

/// Without accents and invisible characters, and with Latin letters such as ß and ø spelt in ASCII.
QString withoutAccents(const QString &text);

} // namespace countersign
