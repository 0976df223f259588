#include "core/base/Alphabets.h"

#include "core/base/PerThread.h"
#include "core/base/Text.h"

#include <algorithm>
#include <array>
#include <memory>
#include <unicode/translit.h>
#include <unicode/uspoof.h>

namespace countersign {
namespace {

icu::UnicodeString toIcu(QStringView text)
{
    return {text.utf16(), int32_t(text.size())};
}

QString fromIcu(const icu::UnicodeString &text)
{
    return QString::fromUtf16(text.getBuffer(), text.length());
}

QString prototypeOf(QStringView character)
{
    UErrorCode status = U_ZERO_ERROR;
    static const USpoofChecker *const checker = uspoof_open(&status);
    icu::UnicodeString skeleton;
    uspoof_getSkeletonUnicodeString(checker, 0, toIcu(character), skeleton, &status);
    return U_SUCCESS(status) != 0 ? fromIcu(skeleton) : character.toString();
}

std::unique_ptr<icu::Transliterator> transliteratorNamed(const char16_t *rules)
{
    UErrorCode status = U_ZERO_ERROR;
    std::unique_ptr<icu::Transliterator> made(
        icu::Transliterator::createInstance(rules, UTRANS_FORWARD, status));
    if (U_FAILURE(status) != 0)
        qFatal("ICU cannot transliterate: %s", u_errorName(status));
    return made;
}

QString transliterated(const icu::Transliterator &transliterator, const QString &text)
{
    icu::UnicodeString changed = toIcu(text);
    transliterator.transliterate(changed);
    return fromIcu(changed);
}

bool isOfOtherAlphabet(QChar c)
{
    return c.script() > QChar::Script_Latin;
}

} // namespace

bool isAscii(QStringView text)
{
    return std::ranges::all_of(text, [](QChar c) { return c.unicode() < 0x80; });
}

QString withUmlautsSpelt(QString text)
{
    if (isAscii(text))
        return text;
    for (const QStringView pair : {u"äae", u"öoe", u"üue", u"åaa", u"øoe"})
        text.replace(pair.first(1).toString(), pair.sliced(1).toString(), Qt::CaseInsensitive);
    return text;
}

QString asItLooksInLatin(const QString &text)
{
    if (std::ranges::none_of(text, isOfOtherAlphabet))
        return text;
    QString latin;
    for (const QChar c : text)
        latin += isOfOtherAlphabet(c) ? prototypeOf({&c, 1}) : QString(c);
    return latin;
}

QString skeletonOf(const QString &word)
{
    static const auto ofAscii = [] {
        std::array<QString, 0x80> prototypes;
        for (char16_t c = u'0'; c <= u'z'; ++c)
            prototypes[c] = prototypeOf({&c, 1}).toLower();
        // ICU takes only the capital I for an l, and none of these for a letter.
        for (const QStringView pair : {u"il", u"5s", u"3e", u"8b", u"qg"})
            prototypes[pair[0].unicode()] = pair[1];
        prototypes[u'w'] = u"vv"_s;
        prototypes[u'd'] = u"cl"_s;
        return prototypes;
    }();
    QString skeleton;
    for (const QChar c : word)
        skeleton += c.unicode() < ofAscii.size() ? ofAscii[c.unicode()] : prototypeOf({&c, 1}).toLower();
    return skeleton;
}

QStringList transliterationsOf(const QString &text)
{
    if (std::ranges::none_of(text, isOfOtherAlphabet))
        return {};
    // The standard writes "ž" and "ja", where banks and lists write "zh" and "ya".
    const auto &standard = perThread([] { return transliteratorNamed(u"Any-Latin; [ʹʺʻʼʾʿ] Remove"); });
    QStringList ways{transliterated(*standard, text)};
    if (std::ranges::count(text, QChar::Script_Cyrillic, [](QChar c) { return c.script(); }) > 0) {
        const auto &english = perThread([] { return transliteratorNamed(u"Russian-Latin/BGN; [·] Remove"); });
        ways << transliterated(*standard, transliterated(*english, text));
    }
    ways.removeDuplicates();
    return ways;
}

} // namespace countersign
