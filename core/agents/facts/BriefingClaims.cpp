#include "core/agents/facts/BriefingClaims.h"

#include "core/base/Text.h"
#include "core/base/Unicode.h"
#include "core/intake/values/Amounts.h"
#include "core/intake/values/Characters.h"

#include <QRegularExpression>

namespace countersign::agents {

namespace {

/// With several payments, nothing shows whose amount is meant, so only their sum will do, or one that all
/// have.
QList<Sum> sumsOf(const BriefingSubject &subject)
{
    Tally listed;
    for (const PaymentRecord &line : subject.payments)
        listed.add(line.payment.amount);
    QList<Sum> sums = listed.totals.sums() + subject.group.value_or(Tally()).totals.sums();
    const auto isLikeFirst = [&](const PaymentRecord &line) {
        return line.payment.amount == subject.payments.first().payment.amount;
    };
    if (!subject.payments.isEmpty() && std::ranges::all_of(subject.payments, isLikeFirst))
        sums << subject.payments.first().payment.amount;
    return sums;
}

bool isTrueSum(const QString &text, const QList<Sum> &sums)
{
    const std::optional<intake::WrittenAmount> written = intake::parseAmount(intake::Plain(text).view());
    return written && written->sign && std::ranges::any_of(sums, [&](const Sum &sum) {
               const auto money = intake::toMoney(*written, u'.', sum.currency);
               return written->sign->meaning(sum.currency) == sum.currency && money && Sum(*money) == sum;
           });
}

/// Takes out the matches that are true. Returns the first that is not.
QString takeOut(QString &sentence, const QRegularExpression &pattern,
                const std::function<bool(const QString &)> &isTrue)
{
    for (const QRegularExpressionMatch &match : pattern.globalMatch(sentence)) {
        if (!isTrue(match.captured()))
            return match.captured();
    }
    sentence.replace(pattern, u" "_s);
    return {};
}

void takeOutNames(QString &sentence, const QList<PaymentRecord> &payments)
{
    for (const PaymentRecord &line : payments) {
        const QString reference = QRegularExpression::escape(line.payment.reference);
        // A reference of digits alone could pass for any other number.
        const QString lead =
            hasLetter(line.payment.reference) ? uR"(\b)"_s : uR"(\b(?:invoice|reference) )"_s;
        if (!reference.isEmpty())
            sentence.remove(
                QRegularExpression(lead + reference + uR"(\b)"_s, QRegularExpression::CaseInsensitiveOption));
        if (hasLetter(line.payment.vendor))
            sentence.remove(line.payment.vendor, Qt::CaseInsensitive);
    }
}

} // namespace

QString untrueNumberIn(QString sentence, const BriefingSubject &subject)
{
    constexpr auto anyCase = QRegularExpression::CaseInsensitiveOption;
    static const QRegularExpression date(uR"(\b\d{4}-\d\d-\d\d\b)"_s);
    static const QRegularExpression money(
        uR"([-−]?(?:(?:[A-Z]{0,2}\p{Sc}|\b[A-Z]{3} )-?\d(?:[\d,.]*\d)?(?: [A-Z]{3}\b)?|\d(?:[\d,.]*\d)? ?(?:\p{Sc}|[A-Z]{3}\b)))"_s);
    static const QRegularExpression ids(uR"(\bpayments? #?\d+(?:(?:,? and |, )#?\d+\b(?! [a-z]*s\b))*)"_s,
                                        anyCase);
    static const QRegularExpression digits(uR"(\d+)"_s);
    static const QRegularExpression count(
        uR"((?<![\d.,-])\d+(?![.,]?\d|\w| ?(?:%|percent|dollars?|euros?|pounds?)))"_s, anyCase);
    static const QRegularExpression anyOther(
        uR"(\p{N}\S*|\b(?:two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|(?!canteen)\w+teen|twenty|thirty|forty|fifty|sixty|seventy|eighty|ninety|dozens?|hundreds?|thousands?|[mb]illions?|half)\b)"_s,
        anyCase);
    QStringList days{isoDate(subject.period.from), isoDate(subject.period.to)};
    for (const PaymentRecord &line : subject.payments)
        days << isoDate(line.payment.date) << isoDate(line.payment.invoiceDate);
    const auto areListed = [&](const QString &text) {
        for (const QRegularExpressionMatch &id : digits.globalMatch(text)) {
            if (!idsOf(subject.payments).contains(id.captured().toLongLong()))
                return false;
        }
        return true;
    };
    const auto isCount = [&](const QString &text) {
        return (subject.group && text.toInt() == subject.group->count) ||
               (!subject.payments.isEmpty() && text.toInt() == subject.payments.size());
    };
    takeOutNames(sentence, subject.payments);
    // Each takes its numbers out before the next looks.
    const QStringList untrue{
        takeOut(sentence, date, [&](const QString &day) { return days.contains(day); }),
        takeOut(sentence, money, [&](const QString &sum) { return isTrueSum(sum, sumsOf(subject)); }),
        takeOut(sentence, ids, areListed), takeOut(sentence, count, isCount),
        anyOther.match(sentence).captured()};
    const auto first = std::ranges::find_if_not(untrue, &QString::isEmpty);
    return first == untrue.end() ? QString() : *first;
}

} // namespace countersign::agents
