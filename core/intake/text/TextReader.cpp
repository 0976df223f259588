#include "core/intake/text/TextReader.h"

#include "core/base/Text.h"
#include "core/intake/Limits.h"
#include "core/intake/OwnTotals.h"
#include "core/intake/text/Sentence.h"
#include "core/intake/values/Characters.h"

#include <QRegularExpression>

#include <algorithm>

namespace countersign::intake {
namespace {

/// A heading, a rule or a greeting. Anything else might be a payment in words that only a model reads.
bool isHeading(const QString &line)
{
    static const QRegularExpression greeting(
        uR"(^(?:(?:hi|hello|dear)(?: [\pL.]+){0,3}|(?:many )?thanks|thank you|(?:kind |best )?regards|cheers)[,.!]?$)"_s,
        QRegularExpression::CaseInsensitiveOption);
    if (line.size() > 200 || mentionsMoney(line))
        return false;
    return line.endsWith(u':') || line.startsWith("# "_L1) || line.startsWith("##"_L1) ||
           line.startsWith("```"_L1) || (!hasLetter(line) && !hasDigit(line)) ||
           greeting.match(line).hasMatch();
}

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
    OwnTotals totals;
    for (int number = 1; !text.empty(); ++number) {
        CS_TRY(attempt.checkpoint());
        const QString line = tidy(takeLine(text));
        if (line.isEmpty()) {
            attempt.pass();
        } else if (const std::optional<Money> total = statedTotal(line, attempt.options())) {
            totals.addTotal(*total, number);
            attempt.skip({number, line, Tr::tr("Total")}, RowRole::Total);
        } else if (auto payment = readSentence(line, attempt.options())) {
            payment->line = number;
            totals.addRow(payment->amount);
            attempt.add(std::move(*payment));
        } else if (isHeading(line)) {
            attempt.skip({number, line, Tr::tr("Heading")});
        } else {
            attempt.add(UnreadableRow{number, {}, line, payment.error()});
        }
    }
    totals.report(attempt);
    return fillDates(attempt);
}

} // namespace countersign::intake
