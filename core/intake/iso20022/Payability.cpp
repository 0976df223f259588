#include "core/intake/iso20022/Payability.h"

#include "core/base/Text.h"
#include "core/intake/common/Faults.h"
#include "core/intake/values/Characters.h"

#include <QRegularExpression>

namespace countersign::intake {

namespace {

/// What the schema allows, in all of its versions.
Message faultOfField(const XmlElement &element, bool isSepa)
{
    constexpr qsizetype longestSepaName = 70;
    static const QHash<QString, qsizetype> longest{
        {u"EndToEndId"_s, 35},   {u"InstrId"_s, 35},     {u"Nm"_s, 140},       {u"Ustrd"_s, 140},
        {u"AddtlRmtInf"_s, 140}, {u"Ref"_s, 35},         {u"Nb"_s, 35},        {u"MmbId"_s, 35},
        {u"AdrLine"_s, 70},      {u"StrtNm"_s, 70},      {u"TwnNm"_s, 35},     {u"PstCd"_s, 16},
        {u"BldgNb"_s, 16},       {u"CtrySubDvsn"_s, 35}, {u"InstrInf"_s, 140}, {u"InstrForDbtrAgt"_s, 140}};
    static const QRegularExpression bic(u"^[A-Z0-9]{4}[A-Z]{2}[A-Z0-9]{2}([A-Z0-9]{3})?$"_s);
    static const QHash<QString, QRegularExpression> patterns{
        {u"IBAN"_s, QRegularExpression(u"^[A-Z]{2}[0-9]{2}[a-zA-Z0-9]{1,30}$"_s)},
        {u"BIC"_s, bic},
        {u"BICFI"_s, bic},
        {u"Ctry"_s, QRegularExpression(u"^[A-Z]{2}$"_s)}};
    if (element.children.empty()) {
        const qsizetype most =
            isSepa && element.name == u"Nm" ? longestSepaName : longest.value(element.name);
        if (most > 0 && element.text.size() > most)
            return Message::tr("Its %1 has %2 characters, and the bank takes %3", "field_too_long")
                .arg(element.name, element.text.size(), most);
        const auto pattern = patterns.find(element.name);
        if (pattern != patterns.end() ? !element.text.contains(*pattern) : most > 0 && element.text.isEmpty())
            return Message::tr("The bank does not take “%1” as its %2", "field_malformed")
                .arg(excerpt(element.text), element.name);
    }
    for (const XmlElement &child : element.children) {
        if (Message fault = faultOfField(child, isSepa); !fault.isEmpty())
            return fault;
    }
    return {};
}

/// Its bank's number is from 30000 to 31999.
bool isQrIban(const BankAccount &account)
{
    static const QRegularExpression start(uR"(^(ch|li)\d\d3[01]\d{3})"_s);
    return account.isIban() && account.key().contains(start);
}

/// 27 digits, the last of which checks the others by Swiss recursive modulo 10.
bool isQrReference(const QString &reference)
{
    constexpr qsizetype digits = 27;
    constexpr std::array carries{0, 9, 4, 6, 8, 2, 7, 1, 3, 5};
    if (reference.size() != digits || !std::ranges::all_of(reference, isDigit))
        return false;
    int carry = 0;
    for (const QChar digit : reference)
        carry = carries.at((carry + digit.digitValue()) % 10);
    return carry == 0;
}

Message faultOfQrBill(const Payment &payment, const XmlElement &transfer)
{
    const XmlElement &reference = transfer.at(u"RmtInf/Strd/CdtrRefInf");
    const bool saysQr = reference.at(u"Tp/CdOrPrtry/Prtry").text == u"QRR";
    if (isQrIban(payment.account) && !(saysQr && isQrReference(reference.at(u"Ref").text)))
        return Message::tr("A QR-IBAN takes only payments with a valid QR reference", "qr_iban_alone");
    return saysQr && !isQrIban(payment.account)
               ? Message::tr("A QR reference goes only with a QR-IBAN", "qr_reference_alone")
               : Message();
}

Message faultOfSepa(const Payment &payment, const XmlElement &transfer)
{
    constexpr qint64 mostCents = 99'999'999'999;
    const QString currency = transfer.at(u"Amt/EqvtAmt/CcyOfTrf").text;
    if (const QString sent = currency.isEmpty() ? payment.amount.currency.code() : currency; sent != u"EUR")
        return Message::tr("SEPA carries only euros, and this transfer is in %1", "sepa_not_in_euros")
            .arg(sent);
    if (payment.amount.minorUnits > mostCents)
        return Message::tr("The amount is more than SEPA carries", "sepa_too_large");
    return transfer.at(u"CdtrAcct/Id/IBAN").name.isEmpty() && transfer.at(u"CdtrAcct/Prxy").name.isEmpty()
               ? Message::tr("A SEPA transfer needs an IBAN", "sepa_without_iban")
               : Message();
}

bool saysSepa(const XmlElement &type)
{
    return type.at(u"SvcLvl/Cd").text == u"SEPA";
}

} // namespace

void GroupTerms::take(const XmlElement &element)
{
    isSepa |= element.name == u"PmtTpInf" && saysSepa(element);
    isCheque |= element.name == u"PmtMtd" && element.text == u"CHK";
    if (fault.isEmpty())
        fault = faultOfField(element, isSepa);
}

Message faultOfPain001(const Payment &payment, const XmlElement &transfer, const GroupTerms &terms)
{
    const bool isSepa = terms.isSepa || saysSepa(transfer.at(u"PmtTpInf"));
    const bool needsNoAccount = terms.isCheque && payment.amount.minorUnits != 0;
    for (const Message &fault :
         {needsNoAccount ? Message() : faultOfTransfer(payment), faultOfField(transfer, isSepa),
          isSepa ? faultOfSepa(payment, transfer) : Message(), faultOfQrBill(payment, transfer)}) {
        if (!fault.isEmpty())
            return fault;
    }
    return terms.fault;
}

} // namespace countersign::intake
