#include "core/documents/xml/Syntaxes.h"

#include "core/base/Text.h"
#include "core/documents/page/Terms.h"

namespace countersign::documents {

namespace {

/// The child of either name.
const XmlElement &either(const XmlElement &parent, QStringView name, QStringView nameInVersion1)
{
    const XmlElement &found = parent.at(name);
    return found.name.isEmpty() ? parent.at(nameInVersion1) : found;
}

void readCiiSettlement(const XmlElement &settlement, Invoice &invoice)
{
    const XmlElement &sums = either(settlement, u"SpecifiedTradeSettlementHeaderMonetarySummation",
                                    u"SpecifiedTradeSettlementMonetarySummation");
    invoice.currency = Currency::fromCode(settlement.at(u"InvoiceCurrencyCode").text);
    invoice.total = sumIn(sums.at(u"GrandTotalAmount"), invoice);
    invoice.due = sumIn(sums.at(u"DuePayableAmount"), invoice);
    if (!invoice.due && invoice.total) {
        invoice.due = invoice.total;
        invoice.due->minorUnits -=
            sumIn(sums.at(u"TotalPrepaidAmount"), invoice).value_or(Money()).minorUnits;
    }
    invoice.paymentReference = settlement.at(u"PaymentReference").text;
    invoice.isCollected = areAllCollected(settlement.all(u"SpecifiedTradeSettlementPaymentMeans/TypeCode"));
    setPayee(invoice, settlement.at(u"PayeeTradeParty/Name").text);
    for (const XmlElement *account :
         settlement.all(u"SpecifiedTradeSettlementPaymentMeans/PayeePartyCreditorFinancialAccount"))
        addAccount(invoice, account->firstText({u"IBANID", u"ProprietaryID"}));
    for (const XmlElement *terms : settlement.all(u"SpecifiedTradePaymentTerms")) {
        const XmlElement &discount = terms->at(u"ApplicableTradePaymentDiscountTerms");
        if (const std::optional<Money> percent = sumIn(discount.at(u"CalculationPercent"), {}))
            invoice.discounts.append(
                {discount.at(u"BasisPeriodMeasure").text.toInt(), int(percent->minorUnits)});
        else
            invoice.discounts += discountsIn(terms->at(u"Description").text);
    }
}

} // namespace

Invoice invoiceInCii(const XmlElement &root)
{
    const XmlElement &header = either(root, u"ExchangedDocument", u"HeaderExchangedDocument");
    const XmlElement &trade =
        either(root, u"SupplyChainTradeTransaction", u"SpecifiedSupplyChainTradeTransaction");
    const XmlElement &agreement =
        either(trade, u"ApplicableHeaderTradeAgreement", u"ApplicableSupplyChainTradeAgreement");
    const XmlElement &settlement =
        either(trade, u"ApplicableHeaderTradeSettlement", u"ApplicableSupplyChainTradeSettlement");
    Invoice invoice{.seller = agreement.at(u"SellerTradeParty/Name").text,
                    .buyer = agreement.at(u"BuyerTradeParty/Name").text,
                    .number = header.at(u"ID").text,
                    .issueDate = dayIn(either(header, u"IssueDateTime/DateTimeString", u"IssueDateTime"))};
    setType(invoice, header.at(u"TypeCode").text,
            settlement.at(u"InvoiceReferencedDocument/IssuerAssignedID").text);
    for (const XmlElement *id : agreement.all(u"SellerTradeParty/SpecifiedTaxRegistration/ID")) {
        if (id->attribute(u"schemeID") == "VA"_L1)
            invoice.sellerVat = id->text;
    }
    readCiiSettlement(settlement, invoice);
    readNotes(invoice, header.all(u"IncludedNote/Content"));
    for (const XmlElement *line : trade.all(u"IncludedSupplyChainTradeLineItem")) {
        const XmlElement &sums =
            either(*line, u"SpecifiedLineTradeSettlement/SpecifiedTradeSettlementLineMonetarySummation",
                   u"SpecifiedSupplyChainTradeSettlement/SpecifiedTradeSettlementMonetarySummation");
        invoice.lines.append(
            {line->at(u"SpecifiedTradeProduct/Name").text,
             either(*line, u"SpecifiedLineTradeDelivery", u"SpecifiedSupplyChainTradeDelivery")
                 .at(u"BilledQuantity")
                 .text,
             sumIn(sums.at(u"LineTotalAmount"), invoice)});
    }
    return invoice;
}

} // namespace countersign::documents
