#include "core/intake/text/TextReader.h"

#include "core/base/Message.h"
#include "core/base/Text.h"
#include "core/intake/common/Limits.h"
#include "core/intake/common/OwnTotals.h"
#include "core/intake/text/Roles.h"
#include "core/intake/text/Sentence.h"
#include "core/intake/text/Withdrawals.h"
#include "core/intake/values/Characters.h"
#include "core/intake/values/TitleUnit.h"

#include <QRegularExpression>

#include <algorithm>

namespace countersign::intake {
namespace {

constexpr qsizetype longestHeading = 200;

/// A rule or a greeting, which starts no new section.
bool isOrnament(const QString &line)
{
    static const QRegularExpression greeting(
        uR"(^(?:(?:hi|hello|dear)(?: [\pL.]+){0,3}|(?:many )?thanks|thank you|(?:kind |best )?regards|cheers)[,.!]?$)"_s,
        QRegularExpression::CaseInsensitiveOption);
    return line.startsWith("```"_L1) || (!hasLetter(line) && !hasDigit(line)) ||
           greeting.match(line).hasMatch();
}

bool hasHeadingForm(const QString &line)
{
    static const QRegularExpression marked(uR"(:[*_]*$|^#[ #]|^(?:\*\*|==|--)\D+(?:\*\*|==|--)$)"_s);
    return line.size() <= longestHeading && (marked.match(line).hasMatch() || isBareHeading(line));
}

/// Anything else might be a payment in words that only a model reads.
bool isHeading(const QString &line)
{
    return line.size() <= longestHeading && !mentionsMoney(line) &&
           (hasHeadingForm(line) || isOrnament(line));
}

/// "All amounts in EUR" needs no colon, but "pay Acme five hundred in EUR" is no title.
bool isAboutAmounts(const QString &line)
{
    static const QRegularExpression pattern(
        uR"(\b(?:amounts|figures|values|prices|payments|payment run|currency)\b|^\W*(?:all )?in |^\W*\p{Sc}\W?000)"_s,
        QRegularExpression::CaseInsensitiveOption);
    return line.size() <= longestHeading && pattern.match(line).hasMatch() &&
           (!mentionsMoney(line) || unitInTitle(line, {}).isScaled);
}

bool startsAnOrder(const QString &line)
{
    static const QRegularExpression order(uR"(^\W*\d*\W*(?:pay|send|wire|transfer|transaction)\b.*\p{Lu})"_s);
    return order.match(line).hasMatch();
}

/// "… and Acme Tools 700 for …", or "… and 700 to Acme Tools". Not "Room 101 and Room 102", nor "March and
/// April 2026".
bool namesAnotherPayment(const QString &memo)
{
    static const QRegularExpression another(
        uR"((?:\b(?:and|plus|also|then)\b|[,;&+]) *(?:(?:pay|send|wire) )?(?:(?:to )?(?:\p{Lu}[\pL.&'-]* ){0,4}?(\p{Lu}[\pL.&'-]+) )"
        uR"((?!20\d\d\b)\d[\d,.]*\d(?= for\b| re\b|[,;.]?$|[,;] )|\d[\d,.]*\d to \p{Lu}))"_s);
    for (const QRegularExpressionMatch &match : another.globalMatch(memo)) {
        if (!match.hasCaptured(1) ||
            !memo.first(match.capturedStart()).contains(match.captured(1), Qt::CaseInsensitive))
            return true;
    }
    return false;
}

/// Accounts for each line, under what the headings above it have said.
class LineSorter
{
public:
    explicit LineSorter(Attempt &attempt) : m_attempt(attempt), m_options(attempt.options()) {}

    Result<void> sort(const QString &line, int number)
    {
        const bool followsPayment = std::exchange(m_lastWasPayment, false);
        if (line.isEmpty()) {
            m_attempt.pass(RowRole::Other);
        } else if (const std::optional<Money> total = statedTotal(line, m_options)) {
            m_totals.addTotal(*total);
            m_attempt.skip({number, line, Tr::tr("Total")}, RowRole::Total);
        } else if (auto sentence = readSentence(line, m_options)) {
            sentence->payment.line = number;
            if (followsPayment && refersBack(sentence->payment.vendor))
                doubtLastBecauseOf(line);
            sortPayment(line, std::move(*sentence));
        } else {
            weighRemark(line, followsPayment);
            return sortOther({number, {}, line, sentence.error()});
        }
        return {};
    }

    void finish()
    {
        // With no payment below it, a line about the amounts is a footnote to those above.
        if (!m_unusedTitle.isEmpty())
            m_attempt.noteRemark(m_unusedTitle);
        m_totals.report(m_attempt);
    }

private:
    /// Lists the line if it is not to be paid. It gets a column, which keeps it from the finance agent.
    bool takeWithdrawn(const QString &line, int number)
    {
        m_sectionIsEmpty = false;
        if (m_withdrawingHeading.isEmpty())
            return false;
        m_attempt.add(UnreadableRow{number, u"row"_s, line,
                                    Message::tr("The line stands under “%1”, so it is not read as a payment.",
                                                "line_under_withdrawal")
                                        .arg(excerpt(m_withdrawingHeading))});
        return true;
    }

    /// A line that is no payment may still count the payments, or go on about the one above it.
    void weighRemark(const QString &line, bool followsPayment)
    {
        if (const std::optional<qint64> count = line.size() <= longestHeading ? countIn(line) : std::nullopt)
            m_totals.addCount(*count);
        if (hasHeadingForm(line) || isOrnament(line) || isAboutAmounts(line) || startsAnOrder(line))
            return;
        const QString start = line.left(longestHeading);
        const bool goesOn = !mentionsMoney(line) || line.front().isLower() || line.startsWith(u'(');
        if (!m_attempt.reading().payments.isEmpty() && wordsOf(start).split(u' ').contains("above"_L1))
            m_attempt.doubtAll(
                Message::tr("The line “%1” may be about this payment", "line_may_qualify").arg(start));
        else if (followsPayment && (refersBack(start) || (goesOn && !qualifierIn(start).isEmpty())))
            doubtLastBecauseOf(line);
    }

    void doubtLastBecauseOf(const QString &nextLine)
    {
        m_attempt.doubtLast(Message::tr("The line “%1” may be about this payment", "line_may_qualify")
                                .arg(excerpt(nextLine, longestHeading)));
    }

    void weighMemo(const Payment &payment, const QString &line)
    {
        const TitleUnit unit = unitInTitle(payment.memo, payment.amount.currency);
        if (unit.isScaled || namesAnotherPayment(payment.memo) ||
            unit.currencies.count(payment.amount.currency) != unit.currencies.size())
            m_attempt.doubtLast(
                Message::tr("The words “%1” were not understood in “%2”", "words_not_understood")
                    .arg(excerpt(payment.memo), excerpt(line, longestHeading)));
    }

    void sortPayment(const QString &line, Sentence sentence)
    {
        Payment &payment = sentence.payment;
        if (takeWithdrawn(line, payment.line))
            return;
        if (const QString words = withdrawalIn(line, m_options.purpose); !words.isEmpty()) {
            m_attempt.add(UnreadableRow{
                payment.line, u"row"_s, line,
                Message::tr("The line says “%1”, so it is not read as a payment.", "line_withdrawn")
                    .arg(excerpt(words))});
        } else if (line.startsWith("Total "_L1) && m_totals.rowsSinceTotal() > 1 &&
                   m_totals.matches(payment.amount)) {
            m_attempt.add(UnreadableRow{
                payment.line,
                {},
                line,
                Message::tr("This could be a vendor, or the total of the rows above.", "vendor_or_total")});
        } else {
            m_totals.addRow(payment.amount);
            m_attempt.noteCurrency(payment.amount.currency, sentence.sign);
            m_attempt.add(std::move(payment), [&] { return QStringList{line}; });
            for (const Doubt &doubt : std::as_const(sentence.doubts))
                m_attempt.doubtLast(doubt.message, doubt.isAboutName);
            if (sentence.doubts.isEmpty() || sentence.doubts.constFirst().isAboutName)
                weighMemo(m_attempt.reading().payments.constLast(), line);
            if (!m_qualifyingHeading.isEmpty())
                m_attempt.doubtLast(Message::tr("The line stands under “%1”, which was not understood",
                                                "heading_not_understood")
                                        .arg(m_qualifyingHeading));
            m_unusedTitle.clear();
            m_lastWasPayment = true;
        }
    }

    Result<void> sortOther(UnreadableRow row)
    {
        const QString &line = row.value;
        const bool startsSection = hasHeadingForm(line) && !isOrnament(line);
        if (startsSection)
            startSection(line);
        std::optional<Currency> currency;
        if (m_withdrawingHeading != line && (startsSection || isAboutAmounts(line))) {
            CS_LET(named, m_attempt.currencyOfTitle(line));
            currency = named;
            m_unusedTitle = named ? line : m_unusedTitle;
            m_options.currency = named.value_or(m_options.currency);
        }
        if (currency)
            m_attempt.skip({row.line, line, Tr::tr("Heading")}, RowRole::Frame);
        else if (isHeading(line))
            m_attempt.skip({row.line, line, Tr::tr("Heading")});
        else if (startsSection || !takeWithdrawn(line, row.line))
            m_attempt.add(std::move(row));
        return {};
    }

    void startSection(const QString &heading)
    {
        // A heading directly below another one only divides it, unless it says to pay.
        const bool divides = m_sectionIsEmpty && !wordsOf(heading).split(u' ').contains("pay"_L1);
        if (headingWithdraws(heading, m_options.purpose))
            m_withdrawingHeading = heading;
        else if (!divides)
            m_withdrawingHeading.clear();
        // What is not yet paid is to be paid.
        static const QRegularExpression harmless(uR"(\bnot (?:yet )?paid\b)"_s,
                                                 QRegularExpression::CaseInsensitiveOption);
        static const QRegularExpression postponed(uR"(\bnext\b)"_s,
                                                  QRegularExpression::CaseInsensitiveOption);
        if (!qualifierIn(QString(heading).remove(harmless)).isEmpty() || heading.contains(postponed))
            m_qualifyingHeading = heading;
        else if (!divides)
            m_qualifyingHeading.clear();
        m_sectionIsEmpty = true;
    }

    Attempt &m_attempt;
    /// With the currency of the last heading that named one.
    ReadOptions m_options;
    OwnTotals m_totals;
    QString m_withdrawingHeading;
    QString m_qualifyingHeading;
    /// The last line that named a currency, while no payment has followed it.
    QString m_unusedTitle;
    bool m_sectionIsEmpty = true;
    bool m_lastWasPayment = false;
};

Result<void> checkLimits(std::string_view text)
{
    for (int line = 1; !text.empty(); ++line) {
        if (exceeds(line, Limit::TextLines))
            return pastLimit(Limit::TextLines);
        if (exceeds(std::ssize(takeLine(text)), Limit::CellBytes))
            return pastLimit(Limit::CellBytes, line);
    }
    return {};
}

Result<void> fillDates(Attempt &attempt)
{
    QList<Payment> &payments = attempt.reading().payments;
    const auto undated = std::ranges::count_if(payments, &QDate::isNull, &Payment::date);
    attempt.reading().undated = undated == payments.size();
    if (undated == 0)
        return {};
    CS_LET(date, attempt.standInDate());
    for (Payment &payment : payments)
        payment.date = payment.date.isNull() ? date : payment.date;
    return {};
}

} // namespace

bool isMostlySentences(std::string_view text, const ReadOptions &options)
{
    constexpr int sampledLines = 20;
    int lines = 0;
    int sentences = 0;
    for (text = text.substr(0, 1 << 16); !text.empty() && lines < sampledLines;) {
        const QString line = tidy(takeLine(text));
        if (!line.isEmpty() && !isHeading(line)) {
            ++lines;
            // Tabs mark cells, even where they would make a sentence.
            sentences += line.count(u'\t') < 2 && readSentence(line, options).has_value();
        }
    }
    return sentences > 0 && sentences * 2 >= lines;
}

Result<void> readText(Attempt &attempt, std::string_view text)
{
    attempt.preview().format = u"text"_s;
    CS_TRY(checkLimits(text));
    LineSorter sorter(attempt);
    for (int number = 1; !text.empty(); ++number) {
        CS_TRY(attempt.checkpoint());
        CS_TRY(sorter.sort(tidy(takeLine(text)), number));
    }
    sorter.finish();
    return fillDates(attempt);
}

} // namespace countersign::intake
