#pragma once

#include <QString>
#include <string>

namespace countersign {

/// The text as it is stored and sealed: without byte-order marks, non-characters and broken surrogates.
QString storable(const QString &text);
/// Appends that in UTF-8.
void appendStorable(std::string &bytes, const QString &text);

/// Without accents and invisible characters, and with Latin letters such as ß and ø spelt in ASCII.
QString withoutAccents(const QString &text);

} // namespace countersign
