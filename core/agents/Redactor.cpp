#include "core/agents/Redactor.h"

#include "core/base/Json.h"
#include "core/base/Text.h"

#include <QRegularExpression>

#include <functional>

namespace countersign::agents {

namespace {

constexpr qsizetype shortestAccount = 5;
constexpr qsizetype longestAccount = 40;

QString compact(QString text)
{
    text.removeIf([](QChar character) { return !character.isLetterOrNumber(); });
    return text.toUpper();
}

QString maskOf(const QString &account)
{
    return "****"_L1 + compact(account).right(4);
}

/// Masks the last group of each match that `isSecret`.
QString maskMatches(const QString &text, const QRegularExpression &pattern,
                    const std::function<bool(const QString &)> &isSecret = {})
{
    QString result;
    qsizetype copied = 0;
    for (const QRegularExpressionMatch &match : pattern.globalMatch(text)) {
        const int group = match.lastCapturedIndex();
        if (isSecret && !isSecret(match.captured(group)))
            continue;
        result += text.sliced(copied, match.capturedStart(group) - copied) + maskOf(match.captured(group));
        copied = match.capturedEnd(group);
    }
    return result + text.sliced(copied);
}

bool passesLuhnCheck(const QString &number)
{
    const QString digits = compact(number);
    int sum = 0;
    for (qsizetype place = 0; place < digits.size(); ++place) {
        const int weighted = digits[digits.size() - 1 - place].digitValue() * (place % 2 == 0 ? 1 : 2);
        sum += weighted / 10 + weighted % 10;
    }
    return sum % 10 == 0;
}

QString cutToLength(const QString &text, qsizetype longest)
{
    if (text.size() <= longest)
        return text;
    return text.left(text[longest].isLowSurrogate() ? longest - 1 : longest) + u'…';
}

constexpr auto anyCase =
    QRegularExpression::CaseInsensitiveOption | QRegularExpression::UseUnicodePropertiesOption;

} // namespace

void Redactor::learnAccounts(const QList<PaymentRecord> &records)
{
    for (const PaymentRecord &record : records) {
        m_references.insert(record.payment.reference);
        learnAccount(record.payment.account);
    }
}

void Redactor::learnAccount(const BankAccount &account)
{
    if (account.isEmpty())
        return;
    // People also quote one half of "routing/account", or the domestic number that ends an IBAN.
    const QString whole = compact(account.text());
    const QStringList tails{whole, whole.right(8), whole.right(10)};
    for (const QString &part : tails + account.text().split(u'/')) {
        if (part.size() >= shortestAccount &&
            std::ranges::any_of(part, [](QChar mark) { return mark.isDigit(); }))
            m_accounts.insert(compact(part));
    }
}

QString Redactor::masked(const BankAccount &account)
{
    return maskOf(account.text());
}

QMultiHash<QString, QString> Redactor::unmasked(const QString &shown, const QString &original)
{
    static const QRegularExpression mask(uR"(\*{4}(\w{4}))"_s);
    QString pattern = u"^"_s;
    QStringList masks;
    qsizetype copied = 0;
    for (const QRegularExpressionMatch &match : mask.globalMatch(shown)) {
        const QString ending = match.captured(1).split(QString(), Qt::SkipEmptyParts).join(uR"(\W{0,3})"_s);
        pattern += QRegularExpression::escape(shown.sliced(copied, match.capturedStart() - copied)) +
                   uR"((.{1,60}?%1))"_s.arg(ending);
        masks << match.captured();
        copied = match.capturedEnd();
    }
    pattern += QRegularExpression::escape(shown.sliced(copied)) + u'$';
    const QRegularExpressionMatch match = QRegularExpression(pattern, anyCase).match(original);
    QMultiHash<QString, QString> meanings;
    for (int place = 0; match.hasMatch() && place < masks.size(); ++place) {
        if (!meanings.contains(masks[place], match.captured(place + 1)))
            meanings.insert(masks[place], match.captured(place + 1));
    }
    return meanings;
}

QString Redactor::withoutPlainAccounts(const QString &text, qsizetype longest) const
{
    static const QRegularExpression byShape(
        uR"(\b[A-Z]{2}\d\d(?=(?:[A-Z\s-]{0,8}\d){7}))"
        uR"((?:[A-Z\d]{11,30}|(?:[\s-][A-Z\d]{4}){2,7}(?:[\s-][A-Z\d]{0,2}\d)?(?![\s-]\d))\b|\b\d{9}/\d{4,17}\b)"
        uR"(|\b\d\d-\d\d-\d\d[ /,]+\d{8}\b)"_s,
        anyCase);
    static const QRegularExpression byWord(
        uR"(\b(?:account|acct?|a/c|iban|routing|aba|sort\s?code|bsb|card|konto|kto|blz|compte|cuenta|rekening))"
        uR"((?:\W{0,3}(?:number|nummer|num|no|nr|is|to))*\W{0,4}(\d(?:[\s./-]{0,3}\d){5,}))"_s,
        anyCase);
    static const QRegularExpression card(uR"((?<!\d)[3-6]\d{3}(?:[\s.-]{0,2}\d){11,12}(?!\d))"_s, anyCase);

    // The margin lets an account that straddles the cut be masked whole.
    const QString start = withoutKnownAccounts(text.left(longest * 8));
    return maskMatches(maskMatches(maskMatches(start, byShape), byWord), card, passesLuhnCheck);
}

QString Redactor::text(const QString &text, qsizetype longest) const
{
    // What comes before (*SKIP) is passed over: invoice numbers, dates, spans of years, and sums.
    static const QRegularExpression longNumber(
        uR"((?:\b(?:invoices?|inv|bill|order|po|rechnung(?:s-?(?:nr|nummer))?|factur[ea]|factuur(?:nummer)?)\b)"
        uR"((?:\W{0,3}(?:number|no|nr|n°))?\W{0,3}\d[\d/-]*|(?-i:\b[A-Z]{2,4}-\d[\d/-]*))"
        uR"(|(?<![\d./-])(?:(?:19|20)\d\d([./-])[01]?\d\1[0-3]?\d|[0-3]?\d([./-])[0-3]?\d\2(?:19|20)\d\d|20\d\d[/-]20\d\d)(?![./-]?\d))"
        uR"(|(?<![\d.,-]|\d )(?:\d{1,3}(?:[.,' ]\d{3}){1,3}|\d{1,9})[.,]\d\d(?![.,-]?\d)|\p{Sc} ?\d[\d.,]*)"
        uR"(|(?<![\d.,-]|\d )[1-9]\d{0,2}(?:[., ]?000){1,3}(?![ .,-]?\d)|\*{4}\w{4})(*SKIP)(*FAIL))"
        uR"(|(\d(?:[\s./\x{2010}-\x{2015}_-]{0,3}\d){6,}))"_s,
        anyCase);
    return cutToLength(maskMatches(withoutPlainAccounts(text, longest), longNumber,
                                   [this](const QString &number) { return !m_references.contains(number); }),
                       longest);
}

QString Redactor::reference(const QString &text) const
{
    return cutToLength(withoutPlainAccounts(text, usualLength), usualLength);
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
        json["reference"] = reference(payment.reference);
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
        json["findings"].push_back(text(finding.message.text()));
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
        result += text.sliced(copied, start - copied) + maskOf(text.sliced(start, end - start));
        copied = end;
        first = found;
    }
    return result + text.sliced(copied);
}

} // namespace countersign::agents
