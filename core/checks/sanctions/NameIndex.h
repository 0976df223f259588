#pragma once

#include "core/matching/CutNames.h"
#include "core/matching/TypoIndex.h"

#include <QMap>

namespace countersign::checks {

/// Finds listed names whatever their word order, spacing, alphabet and legal form, through one typo, and
/// where they are shortened or cut.
class NameIndex
{
public:
    /// The best way in which a name matches comes first.
    enum class Fit { Words, Letters, Typo, Shortened, Cut, WordApart };
    /// By the place of a name among those that were given.
    using Fits = QMap<int, Fit>;

    NameIndex() = default;
    explicit NameIndex(const QStringList &names);

    Fits find(const QString &party) const;

private:
    /// One way to write a listed name.
    struct Form {
        QStringList words;
        int name;
    };

    /// A form under the key of its words, with one of them left out unless `omitted` is -1.
    struct Posting {
        quint64 key;
        int form;
        int omitted;
    };
    using Postings = std::vector<Posting>;

    void addSpelling(const QString &spelling, int name);
    void addForm(const QStringList &words, int name);
    void findWords(const QStringList &words, Fits &fits) const;
    void findShortened(const QStringList &words, Fits &fits) const;
    void findInitialled(const QString &party, Fits &fits) const;
    void findAsWritten(const QString &party, Fits &fits) const;
    void findCut(const QString &party, Fits &fits) const;
    void findInAPart(const QString &party, Fits &fits) const;

    std::vector<Form> m_forms;
    Postings m_byWords;
    Postings m_byLetters;
    Postings m_byInitials;
    /// Whole names as they are written, each with its place.
    std::vector<std::pair<QString, int>> m_plain;
    matching::TypoIndex m_nameTypos;
    /// Each word among the others of its form. Its item is a place in m_listedWords.
    matching::TypoIndex m_wordTypos;
    Postings m_listedWords;
    matching::NameStarts m_starts;
};

} // namespace countersign::checks
