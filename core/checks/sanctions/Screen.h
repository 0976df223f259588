#pragma once

#include "core/matching/TypoIndex.h"
#include "core/payments/Finding.h"
#include "core/payments/SanctionsList.h"

namespace countersign::checks {

/// Matches vendors against listed names, whatever their word order, spacing, accents and legal form, and
/// through one typo.
class SanctionsScreen
{
public:
    SanctionsScreen() = default;
    explicit SanctionsScreen(QList<ListedName> names);

    bool isEmpty() const { return m_names.isEmpty(); }
    std::optional<Finding> check(const QString &vendor) const;

private:
    /// The best way in which a name matches comes first.
    enum class Fit { Words, Letters, Typo, WordApart, None };

    /// A listed name under the key of its words, with one of them left out unless `omitted` is -1.
    struct Posting {
        quint64 key;
        int name;
        int omitted;
    };
    using Postings = std::vector<Posting>;

    std::pair<Fit, int> bestFit(const QStringList &words) const;
    std::pair<Fit, int> bestFitAsWritten(const QString &vendor) const;
    std::pair<Fit, int> bestFitOfAPart(const QString &vendor) const;

    QList<ListedName> m_names;
    QList<QStringList> m_words;
    QStringList m_plain;
    Postings m_byWords;
    Postings m_byLetters;
    /// Whole names as they are written.
    matching::TypoIndex m_nameTypos;
    /// Each word among the others of its name. Its item is a place in m_listedWords.
    matching::TypoIndex m_wordTypos;
    Postings m_listedWords;
};

} // namespace countersign::checks
