#include "core/intake/common/Decoding.h"

#include "core/base/Text.h"
#include "core/intake/values/Characters.h"

#include <unicode/ucnv.h>
#include <unicode/ucsdet.h>

#include <algorithm>

namespace countersign::intake {
namespace {

QString detectedEncoding(const QByteArray &file)
{
    // ICU's confidence grows with the amount of text. A few lines are too little, and 100 MB take seconds.
    constexpr qsizetype enoughText = 8 << 20;
    const QByteArray bytes = file.left(enoughText).repeated(file.size() < enoughText / 32 ? 4 : 1);
    UErrorCode status = U_ZERO_ERROR;
    const icu::LocalUCharsetDetectorPointer detector(ucsdet_open(&status));
    ucsdet_setText(detector.getAlias(), bytes.data(), int(bytes.size()), &status);
    const UCharsetMatch *match = ucsdet_detect(detector.getAlias(), &status);
    const QString name = QString::fromLatin1(match ? ucsdet_getName(match, &status) : "");
    // As on the web, Latin-1 means its superset, whose € and ’ may come after the part that ICU looks at.
    return name == "ISO-8859-1"_L1 ? u"windows-1252"_s : name;
}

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
    const QString name = encoding.isEmpty() ? detectedEncoding(bytes) : encoding;
    if (name.isEmpty())
        return fail(ErrorCode::Unreadable, Tr::tr("The file is neither text nor a workbook."));
    CS_LET(utf8, convert(bytes, name, u"UTF-8"_s));
    return DecodedText{std::move(utf8), name};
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
