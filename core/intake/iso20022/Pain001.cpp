#include "core/base/Message.h"
#include "core/base/Text.h"
#include "core/intake/iso20022/Iso20022.h"
#include "core/intake/iso20022/Payability.h"
#include "core/payments/Countries.h"

namespace countersign::intake {
namespace {

Readable<Payment> paymentOf(const XmlElement &transfer, const XmlElement &executionDate, const QString &payer)
{
    // The bank would follow one of two, and the officer might be shown the other.
    for (const char16_t *path :
         {u"Amt/InstdAmt", u"Cdtr/Nm", u"CdtrAcct/Id/IBAN", u"CdtrAcct/Id/Othr/Id", u"CdtrAcct/Prxy/Id"}) {
        if (const auto found = transfer.all(path); found.size() > 1)
            return tl::unexpected(
                UnreadableRow{transfer.line, u"row"_s, found.back()->text,
                              Message::tr("The payment has more than one %1.", "repeated_element")
                                  .arg(QString::fromUtf16(path))});
    }
    CS_LET(amount, moneyOf(amountOfTransfer(transfer), transfer.line));
    CS_LET(date, dateOf(executionDate, transfer.line));
    Payment payment{.line = transfer.line,
                    .date = date,
                    .vendor = transfer.firstText({u"Cdtr/Nm", u"UltmtCdtr/Nm"}),
                    .amount = amount,
                    .account = accountOf(transfer.at(u"CdtrAcct"), transfer.at(u"CdtrAgt"))};
    if (payment.vendor.isEmpty())
        return missingVendor(transfer.line);
    const XmlElement &bank = transfer.at(u"CdtrAgt/FinInstnId");
    payment.countries =
        countriesAmong({transfer.at(u"Cdtr/PstlAdr/Ctry").text, transfer.at(u"Cdtr/CtryOfRes").text,
                        transfer.at(u"UltmtCdtr/PstlAdr/Ctry").text, bank.at(u"PstlAdr/Ctry").text,
                        countryOfBic(bank.firstText({u"BIC", u"BICFI"}))});
    payment.entity = payer;
    payment.transferId = transferIdOf(transfer.at(u"PmtId/EndToEndId"));
    payment.otherParties = ultimatePartiesIn(transfer);
    takeRemittance(payment, transfer.at(u"RmtInf"));
    return payment;
}

/// One <PmtInf>: the transfers from one account on one day.
Result<void> readGroup(Attempt &attempt, XmlStream &xml, const XmlElement &header, ControlSum &whole)
{
    GroupTerms group;
    XmlElement count;
    XmlElement sum;
    XmlElement executionDate;
    QString payer;
    // Whose account is debited, and how, is part of each transfer.
    QStringList terms;
    ControlSum own;
    TransferGroup ids{.message = header.at(u"MsgId").text, .first = attempt.reading().payments.size()};
    for (const int depth = xml.depth(); xml.nextChild(depth);) {
        XmlElement element = xml.takeElement();
        if (element.name.startsWith("Dbtr"_L1) || element.name == "UltmtDbtr"_L1 ||
            element.name == "PmtMtd"_L1 || element.name == "PmtTpInf"_L1)
            terms += element.allTexts();
        if (element.name != "CdtTrfTxInf"_L1 && element.name != "PmtInfId"_L1)
            group.take(element);
        if (element.name == "NbOfTxs"_L1) {
            count = std::move(element);
        } else if (element.name == "CtrlSum"_L1) {
            sum = std::move(element);
        } else if (element.name == "ReqdExctnDt"_L1) {
            // Banks take this day for "at once", so the payment belongs to the day on which its file was
            // made.
            const bool isAtOnce = dateOf(element, 0) == QDate(1999, 1, 1);
            executionDate = isAtOnce ? header.at(u"CreDtTm") : element;
        } else if (element.name == "PmtInfId"_L1) {
            ids.id = element.text;
        } else if (element.name == "DbtrAcct"_L1) {
            ids.payer = accountOf(element, {});
        } else if (element.name == "Dbtr"_L1) {
            payer = element.at(u"Nm").text;
        } else if (element.name == "CdtTrfTxInf"_L1) {
            own.add(amountOfTransfer(element).text);
            whole.add(amountOfTransfer(element).text);
            if (const Readable<Payment> payment = paymentOf(element, executionDate, payer)) {
                attempt.add(*payment, [&] { return terms + element.allTexts(); });
                attempt.markLastUnpayable(faultOfPain001(*payment, element, group));
            } else {
                attempt.add(payment.error());
            }
            CS_TRY(attempt.checkpoint());
        }
    }
    attempt.reading().groups << ids;
    return own.check(count, sum);
}

} // namespace

bool isAtPain001(const XmlStream &xml)
{
    return xml.isAt(u"CstmrCdtTrfInitn") || xml.reader().name().startsWith("pain.001."_L1);
}

const XmlElement &amountOfTransfer(const XmlElement &transfer)
{
    const XmlElement &instructed = transfer.at(u"Amt/InstdAmt");
    return instructed.name.isEmpty() ? transfer.at(u"Amt/EqvtAmt/Amt") : instructed;
}

Result<void> readPain001(Attempt &attempt, XmlStream &xml)
{
    XmlElement header;
    ControlSum whole;
    xml.startCounting(u"CdtTrfTxInf"_s);
    for (const int depth = xml.depth(); xml.nextChild(depth);) {
        if (xml.isAt(u"GrpHdr"))
            header = xml.takeElement();
        else if (xml.isAt(u"PmtInf"))
            CS_TRY(readGroup(attempt, xml, header, whole));
        else if (xml.isAt(u"CdtTrfTxInf"))
            return fail(
                ErrorCode::Unreadable,
                Tr::tr("The payment on line %1 stands outside any <PmtInf>.").arg(xml.reader().lineNumber()));
    }
    if (xml.outcome() && xml.counted() != std::ssize(attempt.examination().roles))
        return fail(ErrorCode::Unreadable, Tr::tr("A <CdtTrfTxInf> stands within another element than "
                                                  "<PmtInf>, where nobody would review it."));
    return whole.check(header.at(u"NbOfTxs"), header.at(u"CtrlSum"));
}

} // namespace countersign::intake
