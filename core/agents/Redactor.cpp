#include "core/agents/Redactor.h"

#include "core/base/Json.h"
#include "core/base/Text.h"

#include <QRegularExpression>

namespace countersign::agents {

namespace {

constexpr qsizetype shortestAccount = 5;
constexpr qsizetype longestAccount = 40;
constexpr qsizetype maxLength = 500;

QString compact(QString text)
{
    text.removeIf([](QChar character) { return !character.isLetterOrNumber(); });
    return text.toUpper();
}

QString masked(const QString &account)
{
    return "****"_L1 + compact(account).right(4);
}

/// Masks the last group of each match.
QString maskMatches(const QString &text, const QRegularExpression &pattern)
{
    QString result;
    qsizetype copied = 0;
    for (const QRegularExpressionMatch &match : pattern.globalMatch(text)) {
        const int group = match.lastCapturedIndex();
        result += text.sliced(copied, match.capturedStart(group) - copied) + masked(match.captured(group));
        copied = match.capturedEnd(group);
    }
    return result + text.sliced(copied);
}

} // namespace

void Redactor::learnAccounts(const QList<PaymentRecord> &records)
{
    for (const PaymentRecord &record : records) {
        if (record.payment.account.isEmpty())
            continue;
        // People also quote one half of "routing/account", or the domestic number that ends an IBAN.
        const QString whole = compact(record.payment.account);
        const QStringList tails{whole, whole.right(8), whole.right(10)};
        for (const QString &part : tails + record.payment.account.split(u'/')) {
            if (part.size() >= shortestAccount &&
                std::ranges::any_of(part, [](QChar mark) { return mark.isDigit(); }))
                m_accounts.insert(compact(part));
        }
    }
}

QString Redactor::text(const QString &text) const
{
    constexpr auto options =
        QRegularExpression::CaseInsensitiveOption | QRegularExpression::UseUnicodePropertiesOption;
    static const QRegularExpression byShape(
        uR"(\b[A-Z]{2}\d\d(?=(?:[A-Z\s-]{0,8}\d){7}))"
        uR"((?:[A-Z\d]{11,30}|(?:[\s-][A-Z\d]{4}){2,7}(?:[\s-][A-Z\d]{0,2}\d)?)\b|\b\d{9}/\d{4,17}\b)"_s,
        options);
    static const QRegularExpression byWord(
        uR"(\b(?:account|acct?|a/c|iban|routing|aba|sort\s?code|konto|compte)(?:\W{0,3}(?:number|num|no|nr|is|to))*)"
        uR"(\W{0,4}(\d(?:[\s./-]?\d){5,}))"_s,
        options);
    // The margin lets an account that straddles the cut be masked whole.
    const QString start = text.left(maxLength * 8);
    const QString safe = maskMatches(maskMatches(withoutKnownAccounts(start), byShape), byWord);
    if (safe.size() <= maxLength)
        return safe;
    return safe.left(safe[maxLength].isLowSurrogate() ? maxLength - 1 : maxLength) + u'…';
}

QString Redactor::suspectText(const QString &text) const
{
    static const QRegularExpression longNumber(uR"(\b(?!\d{4}-\d\d-\d\d\b)\d(?:[ /-]?\d){6,}(?![.,]?\d))"_s);
    return maskMatches(this->text(text), longNumber);
}

QString Redactor::remark(const PaymentRecord &about, const QString &text) const
{
    const bool namesAccounts =
        about.has(FindingKind::AccountChanged) || about.has(FindingKind::InvalidAccount);
    return namesAccounts ? suspectText(text) : this->text(text);
}

Json Redactor::payment(const PaymentRecord &record) const
{
    const Payment &payment = record.payment;
    Json json{{"payment_id", record.id},
              {"date", isoDate(payment.date)},
              {"vendor", text(payment.vendor)},
              {"amount", amountAsNumber(payment.amount)},
              {"currency", payment.amount.currency.code()},
              {"memo", text(payment.memo)}};
    if (!payment.reference.isEmpty())
        json["reference"] = text(payment.reference);
    if (payment.invoiceDate.isValid())
        json["invoice_date"] = isoDate(payment.invoiceDate);
    if (!payment.account.isEmpty())
        json["account"] = masked(payment.account);
    return json;
}

Json Redactor::standing(const PaymentRecord &record) const
{
    Json json = payment(record);
    json["status"] = record.batch == 0 ? u"paid"_s : nameOf(record.status);
    if (record.returned || record.withdrawn)
        json[record.returned ? "returned" : "withdrawn"] = true;
    for (const Finding &finding : record.findings)
        json["findings"].push_back(remark(record, finding.message));
    return json;
}

/// Looks for runs of letters and of digits that join up to a known account, longest first.
QString Redactor::withoutKnownAccounts(const QString &text) const
{
    if (m_accounts.isEmpty())
        return text;
    static const QRegularExpression run(uR"(\d+|\p{L}+)"_s);
    QList<QRegularExpressionMatch> runs;
    for (const QRegularExpressionMatch &match : run.globalMatch(text))
        runs += match;

    QString result;
    qsizetype copied = 0;
    for (qsizetype first = 0; first < runs.size(); ++first) {
        QString joined;
        qsizetype found = -1;
        for (qsizetype last = first; last < runs.size() && joined.size() < longestAccount; ++last) {
            joined += runs[last].captured().toUpper();
            found = m_accounts.contains(joined) ? last : found;
        }
        if (found < 0)
            continue;
        const qsizetype start = runs[first].capturedStart();
        const qsizetype end = runs[found].capturedEnd();
        result += text.sliced(copied, start - copied) + masked(text.sliced(start, end - start));
        copied = end;
        first = found;
    }
    return result + text.sliced(copied);
}

} // namespace countersign::agents
