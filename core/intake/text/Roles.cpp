#include "core/intake/text/Roles.h"

#include "core/base/Message.h"
#include "core/base/Text.h"
#include "core/intake/text/Phrases.h"
#include "core/intake/values/Characters.h"
#include "core/intake/values/CurrencySign.h"

#include <QRegularExpression>

// A name is capitalised words, and a purpose is a few nouns. Nouns cannot be listed, but English has only so
// many words of grammar, and an instruction needs one of them. They are known here by their class.

namespace countersign::intake {
namespace {

enum class WordClass {
    Noun,        ///< Or any other word that is not of grammar.
    Article,     ///< May stand anywhere before a noun.
    Determiner,  ///< May start a phrase.
    Link,        ///< Joins two phrases.
    Preposition, ///< Joins a phrase to a name or a number: "freight to Bremen".
    Clausal,     ///< Pronouns, auxiliaries and the other prepositions, which start a statement of their own.
    Qualifier,   ///< Conjunctions, negations, quantifiers, modals and adverbs of time.
};

constexpr qsizetype mostNounsInARow = 4;

WordClass classOf(const QString &word)
{
    static const auto classes = [] {
        using enum WordClass;
        const std::initializer_list<std::pair<WordClass, QStringView>> lists{
            {Article, u"a an the"},
            {Determiner, u"our their his her its my your this these those last next some"},
            {Link, u"of for and &"},
            {Preposition, u"to in at from"},
            {Clausal,
             u"i we you he she they me us him them who whom whose which that what where is are was were be "
             "been has have had do does did will can must need needs want wants please by with into onto "
             "via through on over under within against as so also because since using including incl "
             "same today now"},
            {Qualifier,
             u"if unless until till when whenever once after before provided providing assuming pending "
             "awaiting upon depending subject whether while except but however though although only "
             "otherwise or else instead either then not no never nor without cannot half halves twice "
             "double triple times each per every apiece less minus plus more than excluding excl ex percent "
             "approx approximately roughly maybe perhaps should would could might tomorrow yesterday later "
             "yet"}};
        QHash<QString, WordClass> byWord;
        for (const auto &[wordClass, words] : lists) {
            for (const QStringView each : words.split(u' '))
                byWord.insert(each.toString(), wordClass);
        }
        return byWord;
    }();
    const QString lower = word.toLower().replace(u'’', u'\'');
    return lower.endsWith("n't"_L1) ? WordClass::Qualifier : classes.value(lower, WordClass::Noun);
}

QStringList wordsIn(const QString &text)
{
    static const QRegularExpression gaps(uR"([\s,;:()\[\]"“”*!]+|\.(?:\s+|$))"_s);
    return text.split(gaps, Qt::SkipEmptyParts);
}

/// Without its dates, and the numbers that a word says are those of an invoice or an order.
QString withoutReferences(QString text)
{
    static const QRegularExpression references = anyCase(
        uR"(\b(?:(?:as )?per |against )?(?:invoices?|inv|ref|reference|po|order|contract|quote|bill)\b\.?(?: no\.?| number)?:? ?#?)"
        uR"((?=[\w/-]*\d)\w[\w/-]*(?![.,]\d| ?[%×])|(?-i:\b[A-Z]{2,5}-\d[\d/-]*)|\b\d{4}-\d\d-\d\d\b)"_s);
    return text.replace(references, u" "_s);
}

/// Another sum, a share, a multiple, or what may be an account.
QString figureIn(const QString &text)
{
    static const QRegularExpression figure = anyCase(
        uR"(\d[\d.,]* ?(?:%|[x×*@](?!\pL)|k\b)|(?<!\pL)[x×] ?\d+|[½¼¾⅓]|\b(?:third|quarter|fifth)s? of\b|\bnet of\b|\bup to\b|(?:^| )[+?]|\?)"
        uR"(|\b(?!20\d\d[-/]20\d\d\b)\d(?:[ -]?\d){5,})"_s);
    const QList<Phrase> sums = moneyPhrases(text);
    return sums.isEmpty() ? figure.match(text).captured().trimmed()
                          : text.sliced(sums.first().start, sums.first().size);
}

bool startsName(const QString &word)
{
    return word.front().isUpper() || word.front().isDigit();
}

bool isCurrencyCode(const QString &word)
{
    return word.size() == 3 && word.isUpper() && Currency::fromCode(word);
}

bool isProperName(const QString &word)
{
    return word.size() > 1 && word.front().isUpper() && !word.isUpper() && !CurrencySign::named(word);
}

/// "Repairs to the roof", but not where the money is to go.
bool leadsToAThing(const QStringList &words)
{
    static const QRegularExpression destination = anyCase(u"^(?:account|bank|card|iban|address)"_s);
    return words.size() == 3 && words[0] == "to"_L1 && words[1] == "the"_L1 &&
           !words[2].contains(destination);
}

/// Where the words stop being noun phrases: "office chairs", "repair of the roof", "flights to Denver".
QString strayInPhrase(const QStringList &words)
{
    static const QRegularExpression rhythm =
        anyCase(u"^(?:dai|week|fortnight|month|quarter|year|annual)ly$"_s);
    qsizetype nouns = 0;
    for (qsizetype i = 0; i < words.size(); ++i) {
        const WordClass wordClass = classOf(words[i]);
        const bool isLast = i + 1 == words.size();
        const QString named = words.value(i + (words.value(i + 1) == "the"_L1 ? 2 : 1));
        bool fits = !isLast;
        if (wordClass == WordClass::Noun)
            fits = ++nouns <= mostNounsInARow && !(isLast && words[i].contains(rhythm)) &&
                   !isCurrencyCode(words[i]);
        else if (wordClass == WordClass::Determiner)
            fits = fits && nouns == 0;
        else if (wordClass == WordClass::Preposition)
            fits = fits && (isProperName(named) || leadsToAThing(words.sliced(i)));
        else if (wordClass >= WordClass::Clausal)
            fits = false;
        if (!fits)
            return words.sliced(i).join(u' ');
        nouns = wordClass == WordClass::Noun ? nouns : 0;
    }
    return {};
}

QString strayInPurpose(const QString &purpose)
{
    static const QRegularExpression clauses(uR"([,;:]\s|\.\s|\s[-–—]\s|[()!])"_s);
    static const QRegularExpression period = anyCase(
        uR"(^(?:(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)(?:uary|ruary|ch|il|e|y|ust|t|tember|ober|ember)?|q[1-4]|20\d\d|\s)+$)"_s);
    QString text = purpose;
    if (const QString rest = withoutReferences(purpose); rest != purpose)
        text = rest.simplified();
    if (const QString figure = figureIn(text); !figure.isEmpty())
        return figure;
    const QStringList parts = text.split(clauses, Qt::SkipEmptyParts);
    const bool isList =
        !parts.isEmpty() && parts.last().contains(" and "_L1) && text.count(u',') == parts.size() - 1;
    for (qsizetype i = 0; i < parts.size(); ++i) {
        QStringList words = wordsIn(parts[i]);
        // A reference that was taken out leaves the link to it behind.
        while (text != purpose && !words.isEmpty() && classOf(words.last()) != WordClass::Noun &&
               classOf(words.last()) <= WordClass::Link)
            words.removeLast();
        if (i > 0 && !isList && !words.isEmpty() && !words.join(u' ').contains(period))
            return words.join(u' ');
        if (const QString stray = strayInPhrase(words); !stray.isEmpty())
            return stray;
    }
    return {};
}

QString strayInName(const QString &name)
{
    static const QRegularExpression legalForm = anyCase(
        uR"(^(?:inc|ltd|limited|llc|llp|plc|corp|co|gmbh|ag|kg|bv|nv|ab|as|oy|pty|sarl|sas|srl|spa|s\.?a|s\.r\.o|e\.v)\.?$)"_s);
    static const QRegularExpression particle(
        uR"(^(?:of|the|and|for|to|on|by|with|up|in|de[lnrs]?|du|d[aio]|l[ae]s?|v[ao]n|y|e|et|und|für|&|\+|-|/|c/o)$)"_s);
    static const QRegularExpression timeOrObject =
        anyCase(u"^(?:next|last|this|(?:mon|tues|wednes|thurs|fri|satur|sun)day|me|(?-i:[Uu]s))$"_s);
    const QStringList words = wordsIn(name);
    if (const QString figure = figureIn(QString(name).remove(u'+')); !figure.isEmpty() || words.isEmpty())
        return figure;
    const bool hasLegalForm = words.size() > 1 && words.last().contains(legalForm);
    const bool isAllLower = name.isLower();
    for (qsizetype i = 0; i < words.size() - (hasLegalForm ? 1 : 0); ++i) {
        const QString &word = words[i];
        const WordClass wordClass = classOf(word);
        const bool isLast = i + 1 == words.size();
        const bool isCapitalised = startsName(word) || !word.isLower() || word.toUpper() == word;
        bool fits = isCapitalised || (isAllLower && (hasLegalForm || words.size() == 1));
        if (word.contains(particle) && !isLast && (i > 0 || wordClass <= WordClass::Article))
            fits = !isAllLower || hasLegalForm;
        else if (wordClass == WordClass::Qualifier ||
                 (i > 0 && !hasLegalForm && word.contains(timeOrObject)) ||
                 (isLast &&
                  (wordClass == WordClass::Link || (wordClass != WordClass::Noun && word.size() > 2))))
            fits = false;
        if (!fits)
            return words.sliced(i).join(u' ');
    }
    return {};
}

/// A reference or an account has digits in each group, or few letters.
QString strayInCode(const QString &code)
{
    constexpr qsizetype mostLettersAlone = 4;
    const QStringList words = wordsIn(code);
    for (qsizetype i = 1; i < words.size(); ++i) {
        if (!hasDigit(words[i]) && (words[i].size() > mostLettersAlone ||
                                    (words[i].isLower() && classOf(words[i]) != WordClass::Noun)))
            return words.sliced(i).join(u' ');
    }
    return moneyPhrases(code).isEmpty() ? QString() : code;
}

} // namespace

QString qualifierIn(const QString &text)
{
    const QString rest = withoutReferences(text);
    const QStringList words = wordsIn(rest);
    const auto qualifier = std::ranges::find(words, WordClass::Qualifier, classOf);
    return qualifier != words.end() ? QStringList(qualifier, words.end()).join(u' ') : figureIn(rest);
}

bool refersBack(const QString &text)
{
    static const QRegularExpression pronoun = anyCase(uR"(\b(?:that|this|(?-i:it)|previous|last one)\b)"_s);
    return text.contains(pronoun);
}

QList<Doubt> wordsWithoutRole(const TypedWords &words, const QString &line, bool isPaidAlready)
{
    static const QRegularExpression past = anyCase(uR"(^(?:paid|sent)\b)"_s);
    static const QRegularExpression lead =
        anyCase(uR"(^(?:(?:please|pay|payment|transaction|txn)\b|[\d\W])*$)"_s);
    const QStringList strays{!isPaidAlready && words.verb.contains(past) ? words.verb.trimmed() : QString(),
                             words.isPurposeMarked || wordsIn(withoutReferences(words.purpose)).isEmpty()
                                 ? strayInPurpose(words.purpose)
                                 : words.purpose,
                             qualifierIn(words.memo),
                             strayInCode(words.reference),
                             strayInCode(words.account),
                             words.rest.contains(lead) ? QString() : words.rest.trimmed()};

    QList<Doubt> doubts;
    const QString source = excerpt(line, 400);
    if (const auto stray = std::ranges::find_if_not(strays, &QString::isEmpty); stray != strays.end())
        doubts.append(
            {.message = Message::tr("The words “%1” were not understood in “%2”", "words_not_understood")
                            .arg(excerpt(*stray), source)});
    if (!words.isNameMarked || !strayInName(words.name).isEmpty())
        doubts.append(
            {.message = Message::tr("It is not certain that “%1” is all a name in “%2”", "name_uncertain")
                            .arg(words.name, source),
             .isAboutName = true});
    return doubts;
}

} // namespace countersign::intake
