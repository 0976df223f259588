#include "core/intake/common/EncodingQuestion.h"

#include "core/base/Text.h"
#include "core/intake/values/Characters.h"

#include <QSet>

namespace countersign::intake {
namespace {

constexpr int fullConfidence = 100;
constexpr int merelyValid = 10;
constexpr qsizetype mostNamesCompared = 1000;

bool isAscii(const QString &text)
{
    return std::ranges::all_of(text, [](QChar c) { return c.unicode() < 0x80; });
}

/// Unicode proves itself. Any other guess is in doubt if it is less than even, or has a close rival. For the
/// encodings of East Asia the figure grows with the length of any text that is valid in them.
bool isUnsure(const QList<LikelyEncoding> &likely)
{
    if (likely.isEmpty())
        return false;
    const auto &[name, confidence] = likely.first();
    if (name.startsWith("UTF"_L1))
        return confidence < LikelyEncoding::even;
    const bool isSingleByte =
        name.startsWith("windows"_L1) || name.startsWith("ISO-8859"_L1) || name.startsWith("KOI8"_L1);
    return confidence < (isSingleByte ? LikelyEncoding::even : fullConfidence) ||
           likely.value(1).confidence * 3 >= confidence * 2;
}

/// One a line. Plain ASCII is the same in each encoding, and a name that has lost a character shows none
/// well.
QString accentedAmong(const QStringList &names)
{
    QSet<QString> seen;
    QStringList accented;
    for (const QString &name : names) {
        if (accented.size() < mostNamesCompared && !isAscii(name) && !seen.contains(name))
            accented << *seen.insert(name);
    }
    std::ranges::stable_partition(
        accented, [](const QString &name) { return !name.contains(QChar::ReplacementCharacter); });
    return accented.join(u'\n');
}

/// The first name that the two lists spell differently, as the first has it.
QString tellingName(const QString &names, const QString &others)
{
    const QStringList own = names.split(u'\n');
    const QStringList other = others.split(u'\n');
    const auto differing = std::ranges::mismatch(own, other).in1;
    return excerpt(differing != own.end() ? *differing : own.first(), 30);
}

} // namespace

std::optional<Question> encodingQuestion(const Reading &reading, const QList<LikelyEncoding> &likely,
                                         const Answers &answers)
{
    if (!isUnsure(likely))
        return std::nullopt;
    QStringList names;
    for (const Payment &payment : reading.payments)
        names << payment.vendor;
    return encodingQuestion(names, likely, answers);
}

std::optional<Question> encodingQuestion(const QStringList &allNames, const QList<LikelyEncoding> &likely,
                                         const Answers &answers)
{
    if (!isUnsure(likely))
        return std::nullopt;
    QStringList encodings;
    for (const LikelyEncoding &one : likely) {
        if (one.confidence > merelyValid || encodings.isEmpty())
            encodings << one.name;
    }
    const qsizetype likelyCount = encodings.size();
    const QString names = accentedAmong(allNames);
    const Result<QByteArray> bytes = encode(names.toUtf8(), encodings.first());
    if (names.isEmpty() || !bytes)
        return std::nullopt;
    // What Excel saves in Central Europe, Russia, the West and Turkey is offered whatever ICU thinks of it.
    encodings << u"windows-1250"_s << u"windows-1251"_s << u"windows-1252"_s << u"windows-1254"_s;

    Question question{
        .topic = Question::Topic::Encoding,
        .message = Tr::tr("The file’s encoding is not certain. Which of these names is spelt rightly?")};
    QStringList spellings;
    for (qsizetype place = 0; place < encodings.size(); ++place) {
        // With no other likely one, a guess that is less than even still has the usual ones for rivals.
        if (place == likelyCount && likelyCount > 1 && spellings.size() < 2)
            return std::nullopt;
        const Result<DecodedText> text = decode(*bytes, encodings[place]);
        if (!text || spellings.contains(QString::fromUtf8(text->utf8)))
            continue;
        spellings << QString::fromUtf8(text->utf8);
        question.choices.append({{}, encodings[place], answers});
        question.choices.last().answers.encoding = encodings[place];
    }
    if (spellings.size() < 2)
        return std::nullopt;
    for (qsizetype place = 0; place < spellings.size(); ++place)
        question.choices[place].label = tellingName(spellings[place], spellings[place == 0 ? 1 : 0]);
    return question;
}

} // namespace countersign::intake
