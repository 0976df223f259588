#pragma once

#include <QStringList>

/// The same word in other letters.
namespace countersign {

bool isAscii(QStringView text);

/// With "ae" for "ä" and the like, as a bank's file writes it.
QString withUmlautsSpelt(QString text);

/// Each letter of another alphabet as the Latin one that it looks like, if there is one.
QString asItLooksInLatin(const QString &text);

/// Equal for words in lower case that look alike at a glance, such as "timber" and "tirnber".
QString skeletonOf(const QString &word);

/// The usual ways to write it in Latin letters. None if it has no others.
QStringList transliterationsOf(const QString &text);

} // namespace countersign
