#pragma once

#include "core/base/Unicode.h"

#include <QString>

#include <array>
#include <string_view>

namespace countersign::intake {

constexpr bool isDigit(QChar c)
{
    return c.unicode() >= u'0' && c.unicode() <= u'9';
}

bool hasDigit(QStringView text);

/// The ASCII that a typographic space, dash or apostrophe, or a full-width character, stands for.
char16_t plainForm(char16_t c);

/// A short value in its plain form, for reading numbers and dates without allocating.
class Plain
{
public:
    explicit Plain(std::string_view utf8);
    explicit Plain(QStringView text);

    /// Trimmed. Empty for a value too long to be a number or a date.
    QStringView view() const { return QStringView(m_characters.data(), m_size).trimmed(); }

private:
    std::array<char16_t, 64> m_characters;
    qsizetype m_size = 0;
};

/// Without the spaces, no-break spaces and control characters around it.
std::string_view trimmed(std::string_view utf8);

QString toQString(std::string_view utf8);

/// Text as a payment keeps it: trimmed, composed (NFC), with plain spaces and no control characters but
/// tabs and line breaks.
QString tidy(std::string_view utf8);
QString tidy(QString text);

/// Lower-case words without accents or punctuation, one space apart. "invoiceDate" is two words.
QString wordsOf(QStringView text);

/// The start of a value, for a message.
QString excerpt(const QString &text, qsizetype size = 80);

} // namespace countersign::intake
