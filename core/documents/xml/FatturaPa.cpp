#include "core/documents/xml/Syntaxes.h"

#include "core/base/Codes.h"
#include "core/base/Text.h"

namespace countersign::documents {

namespace {

/// A card, RID, RiBa, a bank's or the post's domiciliation, and SEPA direct debit.
constexpr QStringView collectedMeans = u"MP08 MP09 MP10 MP11 MP12 MP16 MP17 MP19 MP20 MP21";

QString nameInAnagrafica(const XmlElement &party)
{
    const XmlElement &names = party.at(u"DatiAnagrafici/Anagrafica");
    const QString company = names.at(u"Denominazione").text;
    return company.isEmpty() ? u"%1 %2"_s.arg(names.at(u"Nome").text, names.at(u"Cognome").text).trimmed()
                             : company;
}

void readBodySums(const XmlElement &body, Invoice &invoice)
{
    const XmlElement &general = body.at(u"DatiGenerali/DatiGeneraliDocumento");
    std::vector<const XmlElement *> netAndTax = body.all(u"DatiBeniServizi/DatiRiepilogo/ImponibileImporto");
    std::ranges::copy(body.all(u"DatiBeniServizi/DatiRiepilogo/Imposta"), std::back_inserter(netAndTax));
    invoice.total = sumIn(general.at(u"ImportoTotaleDocumento"), invoice);
    if (!invoice.total)
        invoice.total = sumOfAll(netAndTax, invoice);
    invoice.due = sumOfAll(body.all(u"DatiPagamento/DettaglioPagamento/ImportoPagamento"), invoice);
    const std::optional<Money> withheld = sumOfAll(general.all(u"DatiRitenuta/ImportoRitenuta"), invoice);
    if (!invoice.due && invoice.total && withheld)
        invoice.due = Money{invoice.total->minorUnits - withheld->minorUnits, withheld->currency};
}

} // namespace

QList<Invoice> invoicesInFatturaPa(const XmlElement &root)
{
    const XmlElement &seller = root.at(u"FatturaElettronicaHeader/CedentePrestatore");
    const XmlElement &taxId = seller.at(u"DatiAnagrafici/IdFiscaleIVA");
    const Invoice parties{.seller = nameInAnagrafica(seller),
                          .sellerVat = taxId.at(u"IdPaese").text + taxId.at(u"IdCodice").text,
                          .buyer =
                              nameInAnagrafica(root.at(u"FatturaElettronicaHeader/CessionarioCommittente"))};
    QList<Invoice> invoices;
    for (const XmlElement *body : root.all(u"FatturaElettronicaBody")) {
        const XmlElement &general = body->at(u"DatiGenerali/DatiGeneraliDocumento");
        const std::vector<const XmlElement *> payments = body->all(u"DatiPagamento/DettaglioPagamento");
        Invoice &invoice = invoices.emplace_back(parties);
        invoice.isCreditNote = isAmong(general.at(u"TipoDocumento").text, u"TD04 TD08");
        invoice.creditFor = body->at(u"DatiGenerali/DatiFattureCollegate/IdDocumento").text;
        invoice.number = general.at(u"Numero").text;
        invoice.issueDate = dayIn(general.at(u"Data"));
        invoice.currency = Currency::fromCode(general.at(u"Divisa").text);
        invoice.paymentReference = body->at(u"DatiPagamento/DettaglioPagamento/CodicePagamento").text;
        invoice.isCollected = !payments.empty();
        readBodySums(*body, invoice);
        for (const XmlElement *payment : payments) {
            invoice.isCollected &= isAmong(payment->at(u"ModalitaPagamento").text, collectedMeans);
            addAccount(invoice, payment->at(u"IBAN").text);
            setPayee(invoice, payment->at(u"Beneficiario").text);
        }
        for (const XmlElement *line : body->all(u"DatiBeniServizi/DettaglioLinee"))
            invoice.lines.append({line->at(u"Descrizione").text, line->at(u"Quantita").text,
                                  sumIn(line->at(u"PrezzoTotale"), invoice)});
    }
    return invoices;
}

} // namespace countersign::documents
