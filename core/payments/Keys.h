#pragma once

#include <QSet>
#include <QStringList>

/// The forms in which names, references and memos are compared. Raw values are never changed.
/// The index holds hashes of these, so a change here needs a new IndexBlock::version.
namespace countersign::keys {

/// Letters and digits in one case, so that case, spaces and punctuation do not count.
QString plain(QStringView text);

/// "ltd", "sa", "gmbh" and the like, with "the" and "and".
const QSet<QString> &legalForms();

/// A name's words in lower case, without accents and legal forms.
/// A name made of nothing else has no words.
QStringList nameWords(const QString &name);

/// Equal for spellings of one vendor, such as "The Apetito Co." and "Apetito Limited".
/// `words` are its nameWords().
QString vendorFamily(const QString &name, const QStringList &words);
inline QString vendorFamily(const QString &name)
{
    return vendorFamily(name, nameWords(name));
}

/// "REDACTED", "Sundry" and the like stand for many payees.
bool isPlaceholderVendor(const QString &name, const QStringList &words);

/// False for an empty reference, for "N/A" and the like, and for one that a spreadsheet rounded (4.72E+21).
bool isRealReference(QStringView reference);

/// Equal for keyings of one reference that differ in punctuation, leading zeros, an "INV" in front, or
/// look-alike characters such as O and 0.
QByteArray looseReference(QStringView reference);

/// Its longest run of digits that is no year, without padding: "40718" in "ME-040718/2".
QByteArrayView mainNumberOf(QByteArrayView reference);
bool isYear(QByteArrayView digits);

/// The same on every machine and in every version. Zero only for empty text.
quint64 hash(QByteArrayView bytes);
quint64 hash(QStringView text);

} // namespace countersign::keys
