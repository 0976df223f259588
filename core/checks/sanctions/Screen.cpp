#include "core/checks/sanctions/Screen.h"

#include "core/base/Message.h"
#include "core/base/Text.h"
#include "core/checks/common/Line.h"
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

/// Whether the word tells one party from another, as words of trade and geography do not.
bool isParticular(const QString &word)
{
    static const QStringList trade =
        u"bank international national general global group services service industries industrial trading "
        "holding holdings investment investments construction engineering development technology "
        "technologies electric electronics energy systems solutions supply equipment medical center centre "
        "institute university foundation association society fund state united first new for north south "
        "east west american oil gas steel transport management research security insurance financial "
        "finance enterprises business products"_s.split(u' ');
    return word.size() > 2 && !trade.contains(word);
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

} // namespace

SanctionsScreen::SanctionsScreen(QList<ListedName> names) : m_names(std::move(names))
{
    m_words.reserve(m_names.size());
    for (int name = 0; name < m_names.size(); ++name) {
        const QStringList &words = m_words.emplace_back(keys::nameWords(m_names.at(name).name));
        const quint64 key = keyOfWords(words);
        m_byLetters.push_back({keyOfLetters(words), name, -1});
        const QString &plain = m_plain.emplace_back(keys::plain(m_names.at(name).name));
        if (!words.isEmpty() && plain.size() >= shortestWithTypoAlone)
            m_nameTypos.add(0, plain, name);
        m_byWords.push_back({key, name, -1});
        const bool takesTypo = canTakeTypo(words);
        for (int word = 0; word < words.size(); ++word) {
            const Posting &rest = m_byWords.emplace_back(Posting{key - hashOf(words[word]), name, word});
            if (takesTypo) {
                m_wordTypos.add(rest.key, words[word], int(m_listedWords.size()));
                m_listedWords.push_back(rest);
            }
        }
    }
    for (Postings *postings : {&m_byWords, &m_byLetters})
        std::ranges::sort(*postings, {}, [](const Posting &one) { return std::pair(one.key, one.omitted); });
}

std::optional<Finding> SanctionsScreen::check(const QString &vendor) const
{
    const QStringList words = keys::nameWords(vendor);
    if (words.isEmpty())
        return std::nullopt;
    const auto [fit, name] = std::min({bestFit(words), bestFit(withoutSpeltUmlauts(words)),
                                       bestFitAsWritten(vendor), bestFitOfAPart(vendor)});
    if (fit == Fit::None)
        return std::nullopt;
    const ListedName &listed = m_names[name];
    return Finding{.kind = FindingKind::Sanctions,
                   .message = (fit <= Fit::Letters
                                   ? Message::tr("%1 matches the listed name “%2” (%3)", "listed_name")
                                   : Message::tr("%1 closely resembles the listed name “%2” (%3)",
                                                 "resembles_listed_name"))
                                  .arg(vendor, listed.name, listed.listing),
                   .score = fit <= Fit::Letters ? 100 : 96};
}

std::pair<SanctionsScreen::Fit, int> SanctionsScreen::bestFit(const QStringList &words) const
{
    std::pair best{Fit::None, 0};
    const auto consider = [&](Fit fit, const Posting &posting) {
        best = std::min(best, {fit, posting.name});
    };
    const qsizetype letters = lettersIn(words);
    const quint64 key = keyOfWords(words);

    for (const Posting &posting : withKey(m_byWords, key)) {
        if (posting.omitted < 0)
            consider(Fit::Words, posting);
        // The vendor lacks one word, such as a middle name.
        if (posting.omitted >= 0 &&
            (isDistinctive(words) || (letters >= shortestWithTypoAlone &&
                                      isMistypedLegalForm(m_words[posting.name][posting.omitted]))))
            consider(Fit::WordApart, posting);
    }
    for (const Posting &posting : withKey(m_byLetters, keyOfLetters(words))) {
        if (letters >= shortestName && differInSpacing(words, m_words[posting.name]))
            consider(Fit::Letters, posting);
    }
    for (const QString &word : words) {
        for (const int place : m_wordTypos.near(key - hashOf(word), word)) {
            if (const Posting &posting = m_listedWords[place];
                isTypoOf(word, m_words[posting.name][posting.omitted]))
                consider(Fit::Typo, posting);
        }
        for (const Posting &posting : wholeNamesWithKey(m_byWords, key - hashOf(word))) {
            const QStringList &listed = m_words[posting.name];
            // The vendor has one word more.
            if (isDistinctive(listed) ||
                (lettersIn(listed) >= shortestWithTypoAlone && isMistypedLegalForm(word)))
                consider(Fit::WordApart, posting);
        }
    }
    return best;
}

/// A typo can fall in the legal form, or join it to a word, and so change which words there are.
std::pair<SanctionsScreen::Fit, int> SanctionsScreen::bestFitAsWritten(const QString &vendor) const
{
    std::pair best{Fit::None, 0};
    const QString plain = keys::plain(vendor);
    for (const int name : m_nameTypos.near(0, plain)) {
        if (isTypoOf(plain, m_plain[name]))
            best = std::min(best, {Fit::Typo, name});
    }
    return best;
}

/// "Name c/o Agent" and "Name - London Branch" are payments to the name.
std::pair<SanctionsScreen::Fit, int> SanctionsScreen::bestFitOfAPart(const QString &vendor) const
{
    static const QRegularExpression joint(
        uR"(\s[-–/]\s|[();]|\b(c/o|d/?b/?a|t/a|a/?k/?a|attn|trading as)\b)"_s,
        QRegularExpression::CaseInsensitiveOption);
    std::pair best{Fit::None, 0};
    const auto consider = [&](const QStringList &words) {
        for (const Posting &posting : wholeNamesWithKey(m_byWords, keyOfWords(words)))
            best = std::min(best, {Fit::WordApart, posting.name});
    };
    const QStringList parts = vendor.split(joint);
    // The first is the payee, and is screened as if it stood alone.
    if (const QStringList payee = keys::nameWords(parts.first()); parts.size() > 1 && !payee.isEmpty()) {
        if (const auto [fit, name] = bestFit(payee); fit <= Fit::Typo)
            best = {Fit::WordApart, name};
    }
    for (const QString &part : parts) {
        const QStringList words = keys::nameWords(part);
        if (words.size() > 1 && std::ranges::any_of(words, isParticular))
            consider(words);
        for (qsizetype size = 3; size < words.size(); ++size) {
            if (isDistinctive(words.first(size)))
                consider(words.first(size));
        }
    }
    return best;
}

} // namespace countersign::checks
