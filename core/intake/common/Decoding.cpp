#include "core/intake/common/Decoding.h"

#include "core/base/Text.h"
#include "core/intake/values/Characters.h"

#include <unicode/ucnv.h>
#include <unicode/ucsdet.h>

#include <algorithm>
#include <span>

namespace countersign::intake {
namespace {

Result<QByteArray> convert(const QByteArray &bytes, const QString &from, const QString &to)
{
    // Pages that are never written cost nothing, so the worst case is cheaper than measuring first.
    QByteArray converted(bytes.size() * 4 + 8, Qt::Uninitialized);
    UErrorCode status = U_ZERO_ERROR;
    const int size = ucnv_convert(qPrintable(to), qPrintable(from), converted.data(), int(converted.size()),
                                  bytes.constData(), int(bytes.size()), &status);
    if (U_FAILURE(status))
        return fail(ErrorCode::Usage,
                    Tr::tr("“%1” is not a known encoding.").arg(from == "UTF-8"_L1 ? to : from));
    converted.truncate(size);
    return converted == bytes ? bytes : converted;
}

} // namespace

std::string_view DecodedText::body() const
{
    std::string_view text = view();
    while (text.starts_with("\xEF\xBB\xBF"))
        text.remove_prefix(3);
    // DOS ended a file with Ctrl+Z, and some ERPs still do.
    if (text.ends_with('\x1A'))
        text.remove_suffix(1);
    if (text.starts_with("```") && trimmed(text).ends_with("```")) {
        text = text.substr(0, text.rfind("```"));
        text.remove_prefix(std::min(text.find_first_of("\r\n"), text.size()));
    }
    return text;
}

Result<DecodedText> decode(const QByteArray &bytes, const QString &encoding)
{
    CS_LET(utf8, convert(bytes, encoding, u"UTF-8"_s));
    return DecodedText{std::move(utf8), encoding};
}

QList<LikelyEncoding> likelyEncodings(const QByteArray &bytes)
{
    // ICU takes 30 ms a megabyte, which would keep a file that is past a limit from being refused quickly.
    constexpr qsizetype tellingBytes = 1 << 20;
    constexpr qsizetype tellingAscii = 1 << 14;
    const auto beyondAscii = std::ranges::find_if(bytes, [](char byte) { return uchar(byte) >= 0x80; });
    const QByteArrayView start = QByteArrayView(bytes).first(
        std::min(bytes.size(),
                 beyondAscii != bytes.end() ? beyondAscii - bytes.begin() + tellingBytes : tellingAscii));
    UErrorCode status = U_ZERO_ERROR;
    const icu::LocalUCharsetDetectorPointer detector(ucsdet_open(&status));
    ucsdet_setText(detector.getAlias(), start.data(), int(start.size()), &status);
    int count = 0;
    const UCharsetMatch **matches = ucsdet_detectAll(detector.getAlias(), &count, &status);
    QList<LikelyEncoding> likely;
    for (const UCharsetMatch *match : std::span(matches, matches != nullptr ? count : 0)) {
        const QString name = QString::fromLatin1(ucsdet_getName(match, &status));
        // ICU names the subset unless a € or ’ is in the first 8 KB, and a later one would be lost.
        likely.append(
            {name == "ISO-8859-1"_L1 ? u"windows-1252"_s : name, ucsdet_getConfidence(match, &status)});
    }
    // The figure for UTF-8 is of valid bytes and the others are of familiar words, so they do not compare.
    std::ranges::stable_partition(likely, [](const LikelyEncoding &one) {
        return one.name == "UTF-8"_L1 && one.confidence >= LikelyEncoding::even;
    });
    return likely;
}

bool isAllAscii(const QByteArray &bytes)
{
    return std::ranges::all_of(bytes, [](char byte) { return uchar(byte) < 0x80; });
}

Result<QByteArray> encode(const QByteArray &utf8, const QString &encoding)
{
    return convert(utf8, u"UTF-8"_s, encoding);
}

std::string_view takeLine(std::string_view &text)
{
    size_t size = 0;
    while (size < text.size() && text[size] != '\n' && text[size] != '\r')
        ++size;
    size += text.substr(size).starts_with("\r\n") ? 2 : 1;
    const std::string_view line = text.substr(0, size);
    text.remove_prefix(line.size());
    return line;
}

} // namespace countersign::intake
