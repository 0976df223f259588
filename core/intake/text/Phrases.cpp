#include "core/intake/text/Phrases.h"

#include "core/base/Message.h"
#include "core/base/Text.h"
#include "core/intake/values/Amounts.h"
#include "core/intake/values/Characters.h"
#include "core/intake/values/Dates.h"

#include <QRegularExpression>

namespace countersign::intake {
namespace {

// Spaces join digits only in groups of three, and a number never stops short of its digits.
constexpr QStringView number = uR"((?>\d{1,3}(?: \d{3})+(?!\d)|\d+)(?>(?:[.,']\d+)*)(?:[.,]-)?)";
constexpr QStringView unit =
    uR"((?:(?:(?<!\pL)[A-Z]{1,2})?\p{Sc}|(?<!\pL)(?:[A-Z]{3}|(?i:usd|eur|gbp|chf|cad|aud|jpy|inr|kr|rs|fr|zł|kč))(?!\pL)))";
constexpr QStringView unitName = uR"((?i:(?:US )?dollars?|euros?|pounds?(?: sterling)?|yen|rupees|francs)\b)";

QString plainCopy(QString text)
{
    for (QChar &c : text)
        c = plainForm(c.unicode());
    return text;
}

/// The longest reading of one number with what stands beside it that is an amount with a currency.
std::optional<Phrase> moneyAround(const QString &text, const Phrase &digits)
{
    static const QRegularExpression before(uR"((?:(?<!\S)-)?%1(?:(?<=Rs|Fr|kr)\.)? ?-?$)"_s.arg(unit));
    static const QRegularExpression after(uR"(^ ?(?:%1|%2)(?!\d))"_s.arg(unitName, unit));
    const qsizetype from = std::max<qsizetype>(0, digits.start - 8);
    const qsizetype lead = before.match(text.first(digits.start), from).capturedLength();
    const qsizetype trail = after.match(text.mid(digits.end(), 20)).capturedLength();
    const bool minus = digits.start > 0 && text[digits.start - 1] == u'-' &&
                       (digits.start == 1 || text[digits.start - 2] == u' ');
    for (const auto &[left, right] : {std::pair(lead, trail), {lead, 0}, {minus, trail}}) {
        const Phrase phrase{digits.start - left, digits.size + left + right};
        const auto amount = parseAmount(QStringView(text).sliced(phrase.start, phrase.size));
        if (amount && amount->sign)
            return phrase;
    }
    return std::nullopt;
}

QList<Phrase> matchesOf(const QRegularExpression &pattern, const QString &text)
{
    QList<Phrase> phrases;
    for (const QRegularExpressionMatch &match : pattern.globalMatch(text))
        phrases.append({match.capturedStart(), match.capturedLength()});
    return phrases;
}

} // namespace

QRegularExpression anyCase(const QString &pattern)
{
    return QRegularExpression(pattern, QRegularExpression::CaseInsensitiveOption |
                                           QRegularExpression::UseUnicodePropertiesOption);
}

QList<Phrase> moneyPhrases(const QString &text)
{
    static const QRegularExpression digits(uR"((?:(?<=\p{Sc})\.)?%1)"_s.arg(number));
    const QString plain = plainCopy(text);
    QList<Phrase> phrases;
    for (const Phrase &found : matchesOf(digits, plain)) {
        if (const auto phrase = moneyAround(plain, found))
            phrases << *phrase;
    }
    return phrases;
}

QList<Phrase> numberPhrases(const QString &text)
{
    static const QRegularExpression pattern(uR"((?<!\S)-?%1(?=[.,;]?(?:\s|$)))"_s.arg(number));
    return matchesOf(pattern, plainCopy(text));
}

Certain<Money> readMoney(const QString &text, const ReadOptions &options)
{
    const std::optional<WrittenAmount> amount = parseAmount(Plain(text).view());
    if (!amount)
        return tl::unexpected(
            Message::tr("“%1” is not an amount.", "words_not_an_amount").arg(excerpt(text)));
    const std::optional<Currency> currency =
        amount->sign ? amount->sign->meaning(options.currency) : options.currency;
    if (!currency)
        return tl::unexpected(
            Message::tr("The sign in “%1” stands for several currencies.", "words_ambiguous_sign").arg(text));
    if (!amount->isAmbiguous())
        return toMoney(*amount, amount->withPoint ? u'.' : u',', *currency);
    if (options.answers.decimalMark)
        return toMoney(*amount, *options.answers.decimalMark, *currency);
    // In an English sentence, "4,000" is four thousand.
    if (text.contains(u',') && currency->decimals() < 3)
        return toMoney(*amount, u'.', *currency);
    return tl::unexpected(
        Message::tr("“%1” could have a decimal mark or a thousands separator.", "words_ambiguous_decimal")
            .arg(text));
}

Certain<QDate> readDate(const QString &text, const ReadOptions &options)
{
    const WrittenDate written = parseDate(Plain(text).view()).value_or(WrittenDate());
    const QDate dayFirst = written.in(options.answers.dateOrder.value_or(DateOrder::DayFirst));
    const QDate monthFirst = written.in(options.answers.dateOrder.value_or(DateOrder::MonthFirst));
    if (written.form == WrittenDate::Form::Serial || (dayFirst.isNull() && monthFirst.isNull()))
        return tl::unexpected(Message::tr("“%1” is not a date.", "words_not_a_date").arg(excerpt(text)));
    if (dayFirst.isValid() && monthFirst.isValid() && dayFirst != monthFirst && written.separator != u'.')
        return tl::unexpected(
            Message::tr("“%1” could have the day or the month first.", "words_ambiguous_date").arg(text));
    return dayFirst.isValid() ? dayFirst : monthFirst;
}

QString takeDate(QString &text)
{
    static const QRegularExpression pattern(
        uR"((?:^(?:on )?|,? on )(\d{1,4}[-/.]\d{1,2}[-/.]\d{2,4}|\d{1,2}(?:st|nd|rd|th)?[ -]\pL{3,9}\.?[ -]\d{4})"
        uR"(|\pL{3,9}\.? \d{1,2}(?:st|nd|rd|th)?,? \d{4})(?!\d)(?:[:,]| -(?= ))?)"_s,
        QRegularExpression::CaseInsensitiveOption);
    const QRegularExpressionMatch match = pattern.match(text);
    const QString date = match.captured(1);
    if (!match.hasMatch() || !parseDate(Plain(date).view()))
        return {};
    text = text.remove(match.capturedStart(), match.capturedLength()).trimmed();
    return date;
}

} // namespace countersign::intake
