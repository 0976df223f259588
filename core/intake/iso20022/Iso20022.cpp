#include "core/intake/iso20022/Iso20022.h"

#include "core/base/Int128.h"
#include "core/base/Message.h"
#include "core/base/Text.h"
#include "core/intake/common/ControlFigures.h"
#include "core/intake/values/Characters.h"
#include "core/payments/Remittance.h"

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

/// The documents of one <Strd>, or else its creditor's reference. Its amount is that of a sole document.
QList<Item> itemsIn(const XmlElement &structured)
{
    QList<Item> items;
    for (const XmlElement *number : structured.all(u"RfrdDocInf/Nb"))
        items.append({number->text});
    if (items.isEmpty())
        items.append({structured.at(u"CdtrRefInf/Ref").text});
    items.removeIf([](const Item &item) { return item.reference.isEmpty(); });
    if (items.size() != 1)
        return items;

    const Readable<Money> remitted = moneyOf(structured.at(u"RfrdDocAmt/RmtdAmt"), 0);
    const Readable<Money> credited = moneyOf(structured.at(u"RfrdDocAmt/CdtNoteAmt"), 0);
    const bool isCreditNote =
        structured.firstText({u"RfrdDocInf/Tp/CdOrPrtry/Cd", u"RfrdDocInf/RfrdDocTp/Cd"}) == "CREN"_L1;
    if (const Readable<Money> &amount = remitted ? remitted : credited)
        items.first().amount =
            Money{isCreditNote || !remitted ? -amount->minorUnits : amount->minorUnits, amount->currency};
    return items;
}

Result<void> refuseDirectDebits(Attempt & /*attempt*/, XmlStream & /*xml*/)
{
    return fail(ErrorCode::Unreadable, Tr::tr("The file is a pain.008 direct debit order, which collects "
                                              "money and pays nobody. Export the payments as pain.001."));
}

struct MessageKind {
    QStringView format;
    QStringView element;
    Result<void> (*read)(Attempt &, XmlStream &);
};

constexpr auto messageKinds =
    std::to_array<MessageKind>({{u"pain.001", u"CstmrCdtTrfInitn", readPain001},
                                {u"pain.002", u"CstmrPmtStsRpt", readPain002},
                                {u"pain.008", u"CstmrDrctDbtInitn", refuseDirectDebits},
                                {u"camt.052", u"BkToCstmrAcctRpt", readCamt},
                                {u"camt.053", u"BkToCstmrStmt", readCamt},
                                {u"camt.054", u"BkToCstmrDbtCdtNtfctn", readCamt}});

/// Early versions named the element after themselves.
const MessageKind *messageAt(const XmlStream &xml)
{
    const auto *found = std::ranges::find_if(messageKinds, [&](const MessageKind &kind) {
        return xml.isAt(kind.element) || xml.reader().name().startsWith(kind.format);
    });
    return found == messageKinds.end() ? nullptr : found;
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

bool isAtSeal(const XmlStream &xml)
{
    return xml.isAt(u"Sgntr") || xml.isAt(u"Signature") || xml.isAt(u"LAU") || xml.isAt(u"HashValue") ||
           xml.isAt(u"HashAlgorithm");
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
        if (isAtSeal(xml)) {
            const QString warning = Tr::tr("The file is signed or hashed. A release is a new message, so it "
                                           "leaves the signature and the hash out.");
            attempt.examination().warningsOfRelease = {warning};
        }
        const MessageKind *kind = messageAt(xml);
        if (kind == nullptr)
            continue;
        if (std::exchange(found, true) && attempt.preview().format != kind->format)
            return fail(ErrorCode::Unreadable, Tr::tr("The file holds messages of two kinds: %1 and %2.")
                                                   .arg(attempt.preview().format, kind->format.toString()));
        attempt.preview().format = kind->format.toString();
        const Result<void> outcome = kind->read(attempt, xml);
        // Rows that seem to be missing may only be cut off.
        CS_TRY(xml.outcome());
        CS_TRY(outcome);
    }
    if (!found && !root.isEmpty())
        return fail(ErrorCode::Unreadable,
                    Tr::tr("The file is XML (<%1>), but no payment file, status report or statement of ISO "
                           "20022. Save a table as XLSX or CSV.")
                        .arg(excerpt(root)));
    for (const QString &warning :
         attempt.preview().format == u"pain.001" ? attempt.examination().warningsOfRelease : QStringList())
        attempt.warn(warning);
    return xml.outcome();
}

void ControlSum::add(const QString &amount)
{
    ++m_count;
    const std::optional<WrittenAmount> written = decimalIn(amount);
    const Decimal number = written ? *written->withPoint : Decimal();
    Int128 units = number.exponent < -sumDecimals || number.exponent > 5 + sumDecimals ? 0 : number.digits;
    for (int i = 0; units != 0 && i < number.exponent + sumDecimals; ++i)
        units *= 10;
    m_sum += units > Int128(1) << 80 ? 0 : units;
}

QString ControlSum::sum() const
{
    QString digits;
    for (Int128 rest = m_sum; rest > 0 || digits.size() <= sumDecimals; rest /= 10)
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
    const std::optional<WrittenAmount> written = decimalIn(amount.text);
    if (!written)
        return badAmount(line, amount.text);
    const std::optional<Currency> currency = Currency::fromCode(amount.attribute(u"Ccy"));
    if (!currency)
        return badCurrency(line, amount.attribute(u"Ccy"));
    const auto money = toMoney(*written, u'.', *currency);
    if (!money)
        return tl::unexpected(UnreadableRow{line, u"amount"_s, excerpt(amount.text), money.error()});
    return *money;
}

Readable<QDate> dateOf(const XmlElement &date, int line)
{
    const QString text = date.text.isEmpty() ? date.firstText({u"Dt", u"DtTm"}) : date.text;
    if (const QDate day = fromIsoDate(QStringView(text).left(10)); day.isValid())
        return day;
    return badDate(line, text);
}

BankAccount accountOf(const XmlElement &account, const XmlElement &agent)
{
    if (const QString iban = account.at(u"Id/IBAN").text; !iban.isEmpty())
        return BankAccount(iban);
    const QString number = account.firstText({u"Id/Othr/Id", u"Id/BBAN", u"Id/PrtryAcct/Id"});
    if (number.isEmpty())
        return BankAccount(account.at(u"Prxy/Id").text);
    if (BankAccount(number).isIban())
        return BankAccount(number);
    const XmlElement &bank = agent.at(u"FinInstnId");
    return BankAccount::at(bank.firstText({u"ClrSysMmbId/MmbId", u"BIC", u"BICFI", u"Othr/Id", u"Nm"}),
                           number);
}

void takeRemittance(Payment &payment, const XmlElement &remittance)
{
    QStringList lines;
    for (const char16_t *path : {u"Ustrd", u"Strd/AddtlRmtInf"}) {
        for (const XmlElement *line : remittance.all(path))
            lines << line->text;
    }
    payment.memo = lines.join(u' ').trimmed();

    QStringList numbers;
    for (const XmlElement *structured : remittance.all(u"Strd")) {
        for (const Item &item : itemsIn(*structured)) {
            payment.listedItems << item;
            numbers << item.reference;
        }
    }
    payment.reference = numbers.isEmpty() ? referenceIn(payment.memo) : numbers.join(", "_L1);
    if (numbers.size() == 1) {
        payment.invoiceDate = dateOf(remittance.at(u"Strd/RfrdDocInf/RltdDt"), 0).value_or(QDate());
        // A sole invoice takes all of the payment, which the reference says already.
        if (!payment.listedItems.first().amount)
            payment.listedItems.clear();
    }
}

QString transferIdOf(const XmlElement &endToEndId)
{
    return endToEndId.text.compare("NOTPROVIDED"_L1, Qt::CaseInsensitive) == 0 ? QString() : endToEndId.text;
}

QList<Party> ultimatePartiesIn(const XmlElement &parties)
{
    QList<Party> found;
    for (const auto &[element, role] :
         {std::pair{u"UltmtCdtr", u"ultimate_creditor"_s}, {u"UltmtDbtr", u"ultimate_debtor"_s}}) {
        if (const QString name = parties.at(element).firstText({u"Nm", u"Pty/Nm"}); !name.isEmpty())
            found.append({role, name});
    }
    return found;
}

} // namespace countersign::intake
