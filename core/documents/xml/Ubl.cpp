#include "core/documents/xml/Syntaxes.h"

#include "core/base/Text.h"
#include "core/documents/page/Terms.h"

namespace countersign::documents {

namespace {

QString nameOfUblParty(const XmlElement &party)
{
    return party.firstText({u"PartyLegalEntity/RegistrationName", u"PartyName/Name"});
}

} // namespace

Invoice invoiceInUbl(const XmlElement &root)
{
    const XmlElement &seller = root.at(u"AccountingSupplierParty/Party");
    const XmlElement &payable = root.at(u"LegalMonetaryTotal/PayableAmount");
    const QString currency = root.at(u"DocumentCurrencyCode").text;
    Invoice invoice{.isCreditNote = root.name == "CreditNote"_L1,
                    .seller = nameOfUblParty(seller),
                    .buyer = nameOfUblParty(root.at(u"AccountingCustomerParty/Party")),
                    .number = root.at(u"ID").text,
                    .issueDate = dayIn(root.at(u"IssueDate")),
                    .currency =
                        Currency::fromCode(currency.isEmpty() ? payable.attribute(u"currencyID") : currency),
                    .paymentReference = root.at(u"PaymentMeans/PaymentID").text,
                    .isCollected = areAllCollected(root.all(u"PaymentMeans/PaymentMeansCode"))};
    setType(invoice, root.at(u"InvoiceTypeCode").text,
            root.at(u"BillingReference/InvoiceDocumentReference/ID").text);
    setPayee(invoice,
             root.firstText({u"PayeeParty/PartyName/Name", u"PayeeParty/PartyLegalEntity/RegistrationName"}));
    invoice.total = sumIn(root.at(u"LegalMonetaryTotal/TaxInclusiveAmount"), invoice);
    invoice.due = sumIn(payable, invoice);
    readNotes(invoice, root.all(u"Note"));
    for (const XmlElement *scheme : seller.all(u"PartyTaxScheme")) {
        if (scheme->at(u"TaxScheme/ID").text.compare("VAT"_L1, Qt::CaseInsensitive) == 0)
            invoice.sellerVat = scheme->at(u"CompanyID").text;
    }
    for (const XmlElement *account : root.all(u"PaymentMeans/PayeeFinancialAccount/ID"))
        addAccount(invoice, account->text);
    invoice.discounts = discountsIn(root.at(u"PaymentTerms/Note").text);
    for (const XmlElement *line : root.all(root.name == "CreditNote"_L1 ? u"CreditNoteLine" : u"InvoiceLine"))
        invoice.lines.append({line->firstText({u"Item/Name", u"Item/Description"}),
                              line->firstText({u"InvoicedQuantity", u"CreditedQuantity"}),
                              sumIn(line->at(u"LineExtensionAmount"), invoice)});
    return invoice;
}

} // namespace countersign::documents
