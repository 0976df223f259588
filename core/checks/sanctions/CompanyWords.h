#pragma once

#include <QStringList>

/// The words that many companies' names have in common.
namespace countersign::checks {

/// keys::nameWords() without legal forms that are spelt out, and with one word for all ways to write a common
/// one, such as "intl" and "international".
QStringList inStandardWords(const QStringList &words);

/// Whether the word tells one party from another, as words of trade and geography do not.
bool isParticular(const QString &word);
/// The same for a word that may have been cut.
bool startsOnlyParticularWords(const QString &start);

} // namespace countersign::checks
