#include "core/intake/iso20022/Iso20022.h"

#include "core/base/Recorded.h"
#include "core/base/Text.h"
#include "core/intake/common/ControlFigures.h"
#include "core/intake/values/Characters.h"

namespace countersign::intake {
namespace {

constexpr int sumDecimals = 5;

/// XML Schema's decimal: a point and no grouping.
std::optional<WrittenAmount> decimalIn(const QString &text)
{
    const std::optional<WrittenAmount> amount = parseAmount(Plain(text).view());
    const bool plain = amount && amount->withPoint && hasDigit(text) && !text.contains(u',') &&
                       !hasLetter(text) && !amount->negative && !amount->sign;
    return plain ? amount : std::nullopt;
}

} // namespace

QByteArray xmlBytes(const Source &source, const DecodedText &text, const Answers &answers)
{
    if (answers.encoding.isEmpty() && !source.bytes.startsWith("\xEF\xBB\xBF"))
        return source.bytes;
    // Without its declaration the text is UTF-8, as it now is.
    std::string_view body = text.body();
    if (const size_t end = body.find("?>");
        trimmed(body).starts_with("<?xml") && end != std::string_view::npos)
        body.remove_prefix(end + 2);
    return {body.data(), std::ssize(body)};
}

Result<void> readIso20022(Attempt &attempt, const QByteArray &bytes)
{
    XmlStream xml(bytes, attempt.stopToken());
    QString root;
    bool found = false;
    // Banks wrap messages in envelopes, and some put several in one.
    while (xml.next()) {
        if (xml.reader().isStartDocument() && !xml.reader().documentEncoding().isEmpty())
            attempt.preview().encoding = xml.reader().documentEncoding().toString();
        if (!xml.reader().isStartElement())
            continue;
        if (xml.depth() <= 2 && (root.isEmpty() || root == "Document"_L1))
            root = xml.reader().name().toString();
        const bool isPayments = isAtPain001(xml);
        if (!isPayments && !xml.isAt(u"BkToCstmrStmt"))
            continue;
        const QString format = isPayments ? u"pain.001"_s : u"camt.053"_s;
        if (std::exchange(found, true) && attempt.preview().format != format)
            return fail(ErrorCode::Unreadable, Tr::tr("The file holds both payment orders and a statement."));
        attempt.preview().format = format;
        const Result<void> outcome = isPayments ? readPain001(attempt, xml) : readCamt053(attempt, xml);
        // Rows that seem to be missing may only be cut off.
        CS_TRY(xml.outcome());
        CS_TRY(outcome);
    }
    if (!found && !root.isEmpty())
        return fail(ErrorCode::Unreadable, Tr::tr("The file is XML or HTML (<%1>), but neither a pain.001 "
                                                  "payment file nor a camt.053 statement. "
                                                  "Save a table as XLSX or CSV.")
                                               .arg(excerpt(root)));
    return xml.outcome();
}

void ControlSum::add(const QString &amount)
{
    ++m_count;
    const std::optional<WrittenAmount> written = decimalIn(amount);
    const Decimal number = written ? *written->withPoint : Decimal();
    __int128_t units =
        number.exponent < -sumDecimals || number.exponent > 5 + sumDecimals ? 0 : number.digits;
    for (int i = 0; units != 0 && i < number.exponent + sumDecimals; ++i)
        units *= 10;
    m_sum += units > __int128_t(1) << 80 ? 0 : units;
}

QString ControlSum::sum() const
{
    QString digits;
    for (__int128_t rest = m_sum; rest > 0 || digits.size() <= sumDecimals; rest /= 10)
        digits.prepend(QChar(u'0' + int(rest % 10)));
    digits.insert(digits.size() - sumDecimals, u'.');
    for (int decimals = sumDecimals; decimals > 2 && digits.endsWith(u'0'); --decimals)
        digits.chop(1);
    return digits;
}

Result<void> ControlSum::check(const XmlElement &count, const XmlElement &sum) const
{
    if (!count.name.isEmpty()) {
        bool isNumber = false;
        const qint64 stated = count.text.toLongLong(&isNumber);
        CS_TRY(checkControl(Tr::tr("count (%1)").arg(count.name), count.line,
                            isNumber ? QString::number(stated) : u'"' + count.text + u'"',
                            QString::number(m_count)));
    }
    if (sum.name.isEmpty())
        return {};
    ControlSum stated;
    stated.add(sum.text);
    const bool counted =
        decimalIn(sum.text) && (stated.m_sum != 0 || decimalIn(sum.text)->withPoint == Decimal());
    return checkControl(Tr::tr("sum (%1)").arg(sum.name), sum.line,
                        counted ? stated.sum() : u'"' + sum.text + u'"', this->sum());
}

Readable<Money> moneyOf(const XmlElement &amount, int line)
{
    const auto fault = [&](const QString &column, const QString &value, const QString &message) {
        return tl::unexpected(UnreadableRow{line, column, excerpt(value), message});
    };
    const std::optional<WrittenAmount> written = decimalIn(amount.text);
    if (!written)
        return fault(u"amount"_s, amount.text,
                     amount.text.isEmpty() ? Recorded::tr("The amount is missing.")
                                           : Recorded::tr("This is not an amount."));
    const std::optional<Currency> currency = Currency::fromCode(amount.currency);
    if (!currency)
        return fault(u"currency"_s, amount.currency, Recorded::tr("This is not an ISO 4217 currency code."));
    const auto money = toMoney(*written, u'.', *currency);
    if (!money)
        return fault(u"amount"_s, amount.text, money.error());
    return *money;
}

Readable<QDate> dateOf(const XmlElement &date, int line)
{
    const QString text = date.text.isEmpty() ? date.firstText({u"Dt", u"DtTm"}) : date.text;
    if (const QDate day = fromIsoDate(QStringView(text).left(10)); day.isValid())
        return day;
    return tl::unexpected(UnreadableRow{line, u"date"_s, excerpt(text),
                                        text.isEmpty() ? Recorded::tr("The date is missing.")
                                                       : Recorded::tr("This is not a date.")});
}

QString accountOf(const XmlElement &account, const XmlElement &agent)
{
    if (const QString iban = account.at(u"Id/IBAN").text; !iban.isEmpty())
        return iban;
    const QString number = account.firstText({u"Id/Othr/Id", u"Id/BBAN", u"Id/PrtryAcct/Id"});
    const QString routing = agent.at(u"FinInstnId/ClrSysMmbId/MmbId").text;
    return number.isEmpty() || routing.isEmpty() ? number : routing + u'/' + number;
}

void takeRemittance(Payment &payment, const XmlElement &remittance, const QString &endToEndId)
{
    QStringList documents;
    for (const XmlElement *number : remittance.all(u"Strd/RfrdDocInf/Nb"))
        documents << number->text;
    payment.reference =
        documents.isEmpty() ? remittance.at(u"Strd/CdtrRefInf/Ref").text : documents.join(", "_L1);
    if (payment.reference.isEmpty() && endToEndId.compare("NOTPROVIDED"_L1, Qt::CaseInsensitive) != 0)
        payment.reference = endToEndId;
    if (documents.size() == 1)
        payment.invoiceDate = dateOf(remittance.at(u"Strd/RfrdDocInf/RltdDt"), 0).value_or(QDate());

    QStringList lines;
    for (const char16_t *path : {u"Ustrd", u"Strd/AddtlRmtInf"}) {
        for (const XmlElement *line : remittance.all(path))
            lines << line->text;
    }
    payment.memo = lines.join(u' ').trimmed();
}

} // namespace countersign::intake
