#include "core/matching/LookAlikeNames.h"

#include "core/base/Alphabets.h"
#include "core/matching/Edits.h"
#include "core/payments/Keys.h"

namespace countersign::matching {
namespace {

constexpr qsizetype shortestWordWithTypo = 5;

bool isLegalForm(const QString &word)
{
    return keys::legalForms().contains(word) && word != u"and" && word != u"the";
}

/// "Logistik", "Logistics" and "Log."
bool areAlikeWords(const QString &one, const QString &other)
{
    constexpr qsizetype shortestShortForm = 3;
    constexpr qsizetype longStem = 6;
    const qsizetype shorter = std::min(one.size(), other.size());
    const qsizetype stem = std::ranges::mismatch(one, other).in1 - one.begin();
    if (std::ranges::any_of(QString(one + other), [](QChar c) { return c.isDigit(); }))
        return one == other;
    return one == other || stem >= longStem || (stem == shorter && stem >= shortestShortForm) ||
           (shorter >= shortestWordWithTypo && editBetween(one, other) != Edit::More);
}

/// A name's words as they are written, and as they look.
struct Look {
    explicit Look(const QString &name)
        : words(keys::nameWords(asItLooksInLatin(name))),
          hasLegalFormAfterFirstWord(isLegalForm(keys::plain(name.section(u' ', 1, 1))))
    {
        for (const QString &word : std::as_const(words))
            key += qHash(skeletons.emplace_back(skeletonOf(word)));
    }

    quint64 keyWithout(qsizetype place) const { return key - qHash(skeletons[place]); }
    quint64 keyOfLetters() const { return qHash(skeletons.join(QString()), 1); }

    /// "Anna" and "Anne" are two people, and "Depot1" and "Depot2" two places.
    bool couldHaveTypoIn(qsizetype place) const
    {
        return words[place].size() >= shortestWordWithTypo &&
               std::ranges::none_of(words[place], [](QChar c) { return c.isDigit(); });
    }

    /// Equal where the first word starts alike, and each other has the same initial.
    quint64 keyOfStarts() const
    {
        constexpr qsizetype tellingLetters = 4;
        QString starts = skeletons.first().left(tellingLetters);
        for (const QString &skeleton : skeletons)
            starts += skeleton.left(1);
        return qHash(starts);
    }

    /// Those of each two or more words in a row, as `key` is of all. A single word is often a trade or a
    /// surname, and counts only at the start and with a legal form after it.
    QList<quint64> keysOfRuns() const
    {
        constexpr qsizetype mostWords = 16;
        QList<quint64> keys;
        if (hasLegalFormAfterFirstWord)
            keys << qHash(skeletons.first());
        for (qsizetype first = 0; first < std::min(words.size(), mostWords); ++first) {
            quint64 sum = qHash(skeletons[first]);
            for (qsizetype last = first + 1; last < std::min(words.size(), mostWords); ++last)
                keys << (sum += qHash(skeletons[last]));
        }
        return keys;
    }

    QStringList words;
    bool hasLegalFormAfterFirstWord;
    QStringList skeletons;
    /// A sum, so that order does not count.
    quint64 key = 0;
};

} // namespace

void LookAlikeNames::add(const QString &name, int item)
{
    const Look look(name);
    if (look.words.isEmpty())
        return;
    m_whole.insert(look.key, item);
    m_whole.insert(look.keyOfLetters(), item);
    for (const quint64 run : look.keysOfRuns())
        m_runs.insert(run, item);
    if (look.words.size() > 1)
        m_byStarts.insert(look.keyOfStarts(), {look.words, item});
    for (qsizetype place = 0; place < look.words.size(); ++place) {
        m_withoutOne.insert(look.keyWithout(place), {look.skeletons.first(), item});
        if (look.couldHaveTypoIn(place)) {
            m_typos.add(look.keyWithout(place), look.words[place], int(m_words.size()));
            m_words.push_back({look.words[place], item});
        }
    }
}

QList<int> LookAlikeNames::alike(const QString &name) const
{
    const Look look(name);
    if (look.words.isEmpty())
        return {};
    QList<int> items =
        m_whole.values(look.key) + m_whole.values(look.keyOfLetters()) + m_runs.values(look.key);
    for (const quint64 run : look.keysOfRuns())
        items += m_whole.values(run);
    for (const auto &[words, item] : m_byStarts.values(look.keyOfStarts())) {
        if (std::ranges::equal(words, look.words, areAlikeWords))
            items << item;
    }
    // A single word is often a trade or a surname, which only counts at the start.
    for (const auto &[firstWord, item] : m_withoutOne.values(look.key)) {
        if (look.words.size() > 1 || firstWord == look.skeletons.first())
            items << item;
    }
    for (qsizetype place = 0; place < look.words.size(); ++place) {
        if (place > 0 || look.words.size() > 2)
            items += m_whole.values(look.keyWithout(place));
        for (const int near : look.couldHaveTypoIn(place)
                                  ? m_typos.near(look.keyWithout(place), look.words[place])
                                  : std::vector<int>()) {
            if (editBetween(look.words[place], m_words[near].text) != Edit::More)
                items << m_words[near].item;
        }
    }
    std::ranges::sort(items);
    items.erase(std::unique(items.begin(), items.end()), items.end());
    return items;
}

} // namespace countersign::matching
