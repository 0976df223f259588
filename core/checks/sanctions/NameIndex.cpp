#include "core/checks/sanctions/NameIndex.h"

#include "core/base/Alphabets.h"
#include "core/base/Message.h"
#include "core/base/Text.h"
#include "core/checks/common/Line.h"
#include "core/checks/sanctions/CompanyWords.h"
#include "core/matching/Edits.h"
#include "core/payments/Keys.h"

#include <QRegularExpression>

#include <span>

namespace countersign::checks {
namespace {

// In letters. Shorter names are that close to too many honest ones.
constexpr qsizetype shortestName = 3;
constexpr qsizetype shortestWithTypoAlone = 5;
constexpr qsizetype shortestWithTypo = 7;
constexpr qsizetype shortestWithWordApart = 10;

/// "Müller" is also written "Mueller".
QStringList withoutSpeltUmlauts(QStringList words)
{
    for (QString &word : words) {
        for (qsizetype place = word.size() - 2; place > 0; --place) {
            if (word.at(place) == u'e' && QStringView(u"aou").contains(word.at(place - 1)))
                word.remove(place, 1);
        }
    }
    return words;
}

QStringList withoutTitlesAndInitials(const QStringList &words)
{
    static const QStringList titles =
        u"mr mrs ms miss dr prof sir herr frau mme monsieur madame sr sra"_s.split(u' ');
    QStringList bare = words;
    bare.removeIf([](const QString &word) {
        return (word.size() == 1 && word.front().isLetter()) || titles.contains(word);
    });
    return bare.size() > 1 ? bare : words;
}

quint64 hashOf(const QString &word)
{
    return qHash(word, 0);
}

/// Sums, so that order does not count.
quint64 keyOfWords(const QStringList &words)
{
    quint64 key = 0;
    for (const QString &word : words)
        key += hashOf(word);
    return key;
}

quint64 keyOfLetters(const QStringList &words)
{
    quint64 key = 0;
    for (const QString &word : words) {
        for (const QChar letter : word)
            key += qHash(letter.unicode(), 1);
    }
    return key;
}

qsizetype lettersIn(const QStringList &words)
{
    qsizetype letters = 0;
    for (const QString &word : words)
        letters += word.size();
    return letters;
}

bool isTypoOf(const QString &one, const QString &other)
{
    const auto isNumber = [](const QString &word) {
        return std::ranges::all_of(word, [](QChar c) { return c.isDigit(); });
    };
    return editBetween(one, other) != Edit::More && !(isNumber(one) && isNumber(other));
}

bool isMistypedLegalForm(const QString &word)
{
    return std::ranges::any_of(keys::legalForms(),
                               [&](const QString &form) { return form.size() > 2 && isTypoOf(word, form); });
}

/// Whether the two have the same words, but for the spaces between them.
bool differInSpacing(const QStringList &one, const QStringList &other)
{
    const auto holdsAll = [](const QStringList &words, const QStringList &parts) {
        const QString joined = words.join(QString());
        return std::ranges::all_of(
            parts, [&](const QString &part) { return part.size() > 1 && joined.contains(part); });
    };
    return one.join(QString()) == other.join(QString()) || holdsAll(one, other) || holdsAll(other, one);
}

bool isDistinctive(const QStringList &words)
{
    const auto particular = std::ranges::count_if(words, isParticular);
    return particular >= 2 ? lettersIn(words) >= shortestWithWordApart : particular == 1 && words.size() >= 3;
}

/// "ABC Construction" and "ABD Construction" are two firms.
bool canTakeTypo(const QStringList &listed)
{
    const auto isMoreThanInitials = [](const QString &word) { return word.size() > 3 && isParticular(word); };
    return lettersIn(listed) >= shortestWithTypo &&
           (listed.size() != 2 || std::ranges::any_of(listed, isMoreThanInitials));
}

template <typename Postings>
auto withKey(const Postings &postings, quint64 key)
{
    const auto found =
        std::ranges::equal_range(postings, key, {}, [](const auto &posting) { return posting.key; });
    return std::span(found.begin(), found.end());
}

template <typename Postings>
auto wholeNamesWithKey(const Postings &postings, quint64 key)
{
    const auto all = withKey(postings, key);
    return std::span(all.begin(),
                     std::ranges::partition_point(all, [](const auto &one) { return one.omitted < 0; }));
}

quint64 keyOfInitials(const QStringList &words)
{
    QString initials;
    for (const QString &word : words)
        initials += word.front();
    return hashOf(initials);
}

/// A surname with the initials of the two other names. One initial would fit too many honest people.
constexpr qsizetype wordsOfInitialledName = 3;

/// Nothing if that word cannot be the surname.
std::optional<quint64> keyOfInitialled(QStringList words, qsizetype surname)
{
    constexpr qsizetype shortestSurname = 5;
    if (words.size() != wordsOfInitialledName || words[surname].size() < shortestSurname ||
        !isParticular(words[surname]))
        return std::nullopt;
    const QString whole = words.takeAt(surname);
    return hashOf(whole + u' ' + words[0].front() + words[1].front());
}

/// "mfg" for "manufacturing": its first letter, and some of the others in their order.
bool isShortFor(const QString &word, const QString &whole)
{
    constexpr qsizetype shortestShortened = 6;
    constexpr qsizetype fewestLettersSaved = 2;
    qsizetype place = 0;
    return word.size() > 1 && whole.size() >= std::max(shortestShortened, word.size() + fewestLettersSaved) &&
           std::ranges::all_of(word, [&](QChar c) { return (place = whole.indexOf(c, place) + 1) > 0; });
}

/// For names with the same initials. A word that is particular to the party must be there in full.
bool isShortenedFrom(const QStringList &words, const QStringList &listed)
{
    constexpr qsizetype leastLettersInFull = 5;
    qsizetype lettersInFull = 0;
    for (qsizetype place = 0; place < words.size(); ++place) {
        if (words[place] == listed[place])
            lettersInFull += isParticular(words[place]) ? words[place].size() : 0;
        else if (place == 0 || !isShortFor(words[place], listed[place]))
            return false;
    }
    return lettersInFull >= leastLettersInFull;
}

/// As it is written, and in Latin letters.
QStringList spellingsOf(const QString &name)
{
    return QStringList{name} + transliterationsOf(name);
}

void keepBest(NameIndex::Fits &fits, int name, NameIndex::Fit fit)
{
    fits.insert(name, std::min(fit, fits.value(name, fit)));
}

} // namespace

NameIndex::NameIndex(const QStringList &names)
{
    for (int name = 0; name < names.size(); ++name) {
        for (const QString &spelling : spellingsOf(names[name]))
            addSpelling(spelling, name);
    }
    for (Postings *postings : {&m_byWords, &m_byLetters, &m_byInitials})
        std::ranges::sort(*postings, {}, [](const Posting &one) { return std::pair(one.key, one.omitted); });
    m_starts.sort();
}

void NameIndex::addSpelling(const QString &spelling, int name)
{
    const QStringList words = keys::nameWords(spelling);
    if (words.isEmpty())
        return;
    addForm(words, name);
    if (const QStringList standard = inStandardWords(words); standard != words && !standard.isEmpty())
        addForm(standard, name);
    if (const QString plain = keys::plain(spelling); plain.size() >= shortestWithTypoAlone) {
        m_nameTypos.add(0, plain, int(m_plain.size()));
        m_plain.emplace_back(plain, name);
    }
    m_starts.add(spelling, name);
    // A list has the surname first, and a payment seldom does.
    if (const qsizetype comma = spelling.indexOf(u','); comma > 0)
        m_starts.add(spelling.sliced(comma + 1) + spelling.first(comma), name);
}

void NameIndex::addForm(const QStringList &words, int name)
{
    const int form = int(m_forms.size());
    m_forms.push_back({words, name});
    const quint64 key = keyOfWords(words);
    m_byLetters.push_back({keyOfLetters(words), form, -1});
    m_byInitials.push_back({keyOfInitials(words) + hashOf(words.first()), form, -1});
    m_byWords.push_back({key, form, -1});
    for (const int surname : {0, int(wordsOfInitialledName) - 1}) {
        if (const std::optional<quint64> initialled = keyOfInitialled(words, surname))
            m_byInitials.push_back({*initialled, form, -1});
    }
    const bool takesTypo = canTakeTypo(words);
    for (int word = 0; word < words.size(); ++word) {
        const Posting &rest = m_byWords.emplace_back(Posting{key - hashOf(words[word]), form, word});
        if (takesTypo) {
            m_wordTypos.add(rest.key, words[word], int(m_listedWords.size()));
            m_listedWords.push_back(rest);
        }
    }
}

NameIndex::Fits NameIndex::find(const QString &party) const
{
    Fits fits;
    QStringList spellings = spellingsOf(party) << asItLooksInLatin(party);
    spellings.removeDuplicates();
    for (const QString &spelling : std::as_const(spellings)) {
        const QStringList words = keys::nameWords(spelling);
        QList<QStringList> tried{{}};
        for (const QStringList &form :
             {words, withoutSpeltUmlauts(words), inStandardWords(words), withoutTitlesAndInitials(words)}) {
            if (!tried.contains(form))
                findWords(tried.emplace_back(form), fits);
        }
        if (words.isEmpty())
            continue;
        findShortened(words, fits);
        findInitialled(spelling, fits);
        findAsWritten(spelling, fits);
        findCut(spelling, fits);
        findInAPart(spelling, fits);
    }
    return fits;
}

void NameIndex::findWords(const QStringList &words, Fits &fits) const
{
    const auto consider = [&](Fit fit, const Posting &posting) {
        keepBest(fits, m_forms[posting.form].name, fit);
    };
    const qsizetype letters = lettersIn(words);
    const quint64 key = keyOfWords(words);
    for (const Posting &posting : withKey(m_byWords, key)) {
        if (posting.omitted < 0)
            consider(Fit::Words, posting);
        // The party lacks one word, such as a middle name.
        else if (isDistinctive(words) || (letters >= shortestWithTypoAlone &&
                                          isMistypedLegalForm(m_forms[posting.form].words[posting.omitted])))
            consider(Fit::WordApart, posting);
    }
    for (const Posting &posting : withKey(m_byLetters, keyOfLetters(words))) {
        if (letters >= shortestName && differInSpacing(words, m_forms[posting.form].words))
            consider(Fit::Letters, posting);
    }
    for (const QString &word : words) {
        for (const int place : m_wordTypos.near(key - hashOf(word), word)) {
            if (const Posting &posting = m_listedWords[place];
                isTypoOf(word, m_forms[posting.form].words[posting.omitted]))
                consider(Fit::Typo, posting);
        }
        for (const Posting &posting : wholeNamesWithKey(m_byWords, key - hashOf(word))) {
            const QStringList &listed = m_forms[posting.form].words;
            // The party has one word more.
            if (isDistinctive(listed) ||
                (lettersIn(listed) >= shortestWithTypoAlone && isMistypedLegalForm(word)))
                consider(Fit::WordApart, posting);
        }
    }
}

void NameIndex::findShortened(const QStringList &words, Fits &fits) const
{
    for (const Posting &posting : withKey(m_byInitials, keyOfInitials(words) + hashOf(words.first()))) {
        const Form &form = m_forms[posting.form];
        if (form.words.size() == words.size() && isShortenedFrom(words, form.words))
            keepBest(fits, form.name, Fit::Shortened);
    }
}

/// "A. P. Volkonsky", "A.P. Volkonsky" and "Volkonsky A P".
void NameIndex::findInitialled(const QString &party, Fits &fits) const
{
    const QStringList words = keys::nameWords(QString(party).replace(u'.', u' '));
    if (std::ranges::count(words, 1, &QString::size) != wordsOfInitialledName - 1)
        return;
    const std::optional<quint64> key =
        keyOfInitialled(words, words.first().size() > 1 ? 0 : words.size() - 1);
    for (const Posting &posting : key ? withKey(m_byInitials, *key) : std::span<const Posting>())
        keepBest(fits, m_forms[posting.form].name, Fit::Shortened);
}

/// A typo can fall in the legal form, or join it to a word, and so change which words there are.
void NameIndex::findAsWritten(const QString &party, Fits &fits) const
{
    const QString plain = keys::plain(party);
    for (const int place : m_nameTypos.near(0, plain)) {
        if (isTypoOf(plain, m_plain[place].first))
            keepBest(fits, m_plain[place].second, Fit::Typo);
    }
}

void NameIndex::findCut(const QString &party, Fits &fits) const
{
    constexpr qsizetype mostWholeNames = 20;
    if (!matching::fillsABanksField(party))
        return;
    QStringList words = keys::nameWords(party);
    const QString last = words.takeLast();
    if (std::ranges::none_of(words, isParticular) && !startsOnlyParticularWords(last))
        return;
    for (const int name : m_starts.longerThan(party, mostWholeNames))
        keepBest(fits, name, Fit::Cut);
}

/// "Name c/o Agent", "Agent FBO Name" and "Name - London Branch" are payments to the name.
void NameIndex::findInAPart(const QString &party, Fits &fits) const
{
    static const QRegularExpression joint(
        uR"(\s[-–/]\s|[();]|\b(c/o|d/?b/?a|t/a|a/?k/?a|attn|trading as)\b)"_s,
        QRegularExpression::CaseInsensitiveOption);
    const auto consider = [&](const QStringList &words) {
        for (const Posting &posting : wholeNamesWithKey(m_byWords, keyOfWords(words)))
            keepBest(fits, m_forms[posting.form].name, Fit::WordApart);
    };
    const QStringList parts = party.split(joint);
    // The first is the payee, and is screened as if it stood alone.
    Fits ofPayee;
    if (const QStringList payee = keys::nameWords(parts.first()); parts.size() > 1 && !payee.isEmpty())
        findWords(payee, ofPayee);
    for (const auto &[name, fit] : ofPayee.asKeyValueRange()) {
        if (fit <= Fit::Typo)
            keepBest(fits, name, Fit::WordApart);
    }
    for (const QString &part : parts) {
        const QStringList words = keys::nameWords(part);
        if (words.size() > 1 && std::ranges::any_of(words, isParticular))
            consider(words);
        constexpr qsizetype mostWords = 16;
        for (qsizetype first = 0; first < std::min(words.size(), mostWords); ++first) {
            for (qsizetype size = 2; first + size <= std::min(words.size(), mostWords); ++size) {
                if (size < words.size() && isDistinctive(words.sliced(first, size)))
                    consider(words.sliced(first, size));
            }
        }
    }
}

} // namespace countersign::checks
