#include "core/intake/values/Characters.h"

#include "core/base/Text.h"
#include "core/base/Unicode.h"

#include <unicode/utf8.h>

#include <algorithm>

namespace countersign::intake {

bool hasDigit(QStringView text)
{
    return std::ranges::any_of(text, [](QChar c) { return c.isDigit(); });
}

char16_t plainForm(char16_t c)
{
    if (c < 0x80)
        return c;
    if (c >= u'！' && c <= u'～')
        return c - u'！' + u'!';
    if ((c >= u'‐' && c <= u'―') || c == u'−')
        return u'-';
    if (c == u'’' || c == u'‘' || c == u'ʼ' || c == u'´')
        return u'\'';
    if (c == u'￥')
        return u'¥';
    return QChar::isSpace(c) || QChar::category(c) == QChar::Other_Format ? u' ' : c;
}

Plain::Plain(std::string_view utf8)
{
    const auto *bytes = reinterpret_cast<const uint8_t *>(utf8.data());
    for (size_t i = 0; i < utf8.size();) {
        UChar32 c = 0;
        U8_NEXT_OR_FFFD(bytes, i, utf8.size(), c);
        if (m_size == std::ssize(m_characters)) {
            m_size = 0;
            return;
        }
        m_characters[m_size++] = c > 0xFFFF ? char16_t(0xFFFD) : plainForm(char16_t(c));
    }
}

Plain::Plain(QStringView text)
{
    if (text.size() > std::ssize(m_characters))
        return;
    for (const QChar c : text)
        m_characters[m_size++] = plainForm(c.unicode());
}

std::string_view trimmed(std::string_view utf8)
{
    constexpr std::string_view noBreakSpace = "\xC2\xA0";
    while (!utf8.empty() && (uchar(utf8.front()) <= ' ' || utf8.starts_with(noBreakSpace)))
        utf8.remove_prefix(uchar(utf8.front()) <= ' ' ? 1 : 2);
    while (!utf8.empty() && (uchar(utf8.back()) <= ' ' || utf8.ends_with(noBreakSpace)))
        utf8.remove_suffix(uchar(utf8.back()) <= ' ' ? 1 : 2);
    return utf8;
}

QString toQString(std::string_view utf8)
{
    return QString::fromUtf8(utf8.data(), std::ssize(utf8));
}

QString tidy(std::string_view utf8)
{
    utf8 = trimmed(utf8);
    if (utf8.empty())
        return {};
    if (std::ranges::all_of(utf8, [](uchar c) { return c >= ' ' && c < 0x7F; }))
        return QString::fromLatin1(utf8.data(), std::ssize(utf8));
    return tidy(toQString(utf8));
}

QString tidy(QString text)
{
    text.replace("\r\n"_L1, "\n"_L1);
    for (QChar &c : text) {
        if (c == u'\r')
            c = u'\n';
        else if (c != u'\n' && c != u'\t' &&
                 (c.isSpace() || c.category() == QChar::Other_Control || c == u'\uFEFF'))
            c = u' ';
    }
    return text.trimmed().normalized(QString::NormalizationForm_C);
}

QString wordsOf(QStringView text)
{
    QString words;
    QChar previous;
    for (const QChar c : withoutAccents(text.toString())) {
        if (c.isUpper() && previous.isLower())
            words += u' ';
        words += c.isLetterOrNumber() ? c.toLower() : QChar(u' ');
        previous = c;
    }
    return words.simplified();
}

QString excerpt(const QString &text, qsizetype size)
{
    return text.size() <= size ? text : text.first(size - (text[size].isLowSurrogate() ? 1 : 0)) + u'…';
}

} // namespace countersign::intake
