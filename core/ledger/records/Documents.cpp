#include "core/ledger/records/Documents.h"

#include "core/base/Json.h"
#include "core/base/Text.h"
#include "core/ledger/records/PaymentQueries.h"

#include <ranges>

namespace countersign::ledger {

namespace {

struct KnownInvoices {
    /// The hash of the last event that the book has.
    QString basis;
    std::shared_ptr<const matching::InvoiceBook> book = std::make_shared<matching::InvoiceBook>();
};

Event eventAbout(event::Kind kind, const Document &document, Json payload, const PaymentRecord &payment = {})
{
    payload.update({{"name", document.name}, {"size", document.size}, {"source_sha256", document.sha256}});
    return eventOf(kind, std::move(payload), payment.batch, payment.id);
}

Document documentIn(const Json &payload)
{
    return {textAt(payload, "name"), textAt(payload, "source_sha256"), numberAt(payload, "size")};
}

Result<void> applyToInvoices(const Event &one, QList<KeptInvoice> &invoices)
{
    CS_TRY(bodyOf(one));
    const Json payload = payloadOf(one);
    if (one.kind == event::documentKept) {
        for (int place = 0; const Json &stored : member(payload, "invoices"))
            invoices.append({invoices.size() + 1, invoiceFrom(stored), documentIn(payload), place++, one.id});
    } else if (const InvoiceId id = numberAt(payload, "invoice"); id >= 1 && id <= invoices.size()) {
        const Json &values = member(payload, "values");
        for (const auto &item : values.items())
            invoices[id - 1].proposed[QString::fromStdString(item.key())] =
                textAt(values, item.key().c_str());
    }
    return {};
}

} // namespace

Result<std::shared_ptr<const matching::InvoiceBook>> loadInvoiceBook(Ledger &ledger)
{
    CS_LET(kept, ledger.lastEventOfKind(event::documentKept));
    CS_LET(proposed, kept ? ledger.lastEventOfKind(event::valuesProposed) : std::nullopt);
    auto &known = ledger.memory<KnownInvoices>();
    if (const QString basis = kept.value_or(Event()).hash + proposed.value_or(Event()).hash;
        basis != known.basis) {
        CS_LET(events, ledger.eventsOfKinds({event::documentKept, event::valuesProposed}));
        QList<KeptInvoice> invoices;
        for (const Event &one : std::as_const(events))
            CS_TRY(applyToInvoices(one, invoices));
        known = {basis, std::make_shared<matching::InvoiceBook>(std::move(invoices))};
    }
    return known.book;
}

Event eventThatKeeps(const Document &document, const QList<Invoice> &invoices, InvoiceId first)
{
    Json payload{{"first_invoice", first}};
    for (const Invoice &invoice : invoices)
        payload["invoices"].push_back(toStoredJson(invoice));
    Event event = eventAbout(event::documentKept, document, std::move(payload));
    event.attachment = document.sha256;
    return event;
}

Event eventOfUnreadable(const UnreadableDocument &unreadable)
{
    return eventAbout(event::documentUnreadable, unreadable.document, {{"why", unreadable.cause}});
}

Event eventOfScan(const Document &document, const QString &pages)
{
    Event event = eventAbout(event::scanRead, document, Json::object());
    event.attachment = pages;
    return event;
}

Event eventOfProposal(InvoiceId invoice, const ProposedValues &values, const QString &model)
{
    Json payload{{"invoice", invoice}, {"model", model}, {"values", Json::object()}};
    for (const auto &[field, value] : values.asKeyValueRange())
        payload["values"][field.toStdString()] = value;
    return eventOf(event::valuesProposed, std::move(payload), 0);
}

Event eventThatAttaches(const Document &document, const PaymentRecord &payment)
{
    Event event = eventAbout(event::attached, document, Json::object(), payment);
    event.attachment = document.sha256;
    return event;
}

Result<QList<UnreadableDocument>> unreadableDocuments(Ledger &ledger)
{
    CS_LET(events, ledger.eventsOfKind(event::documentUnreadable));
    CS_LET(book, loadInvoiceBook(ledger));
    QHash<QString, EventId> readAt;
    for (const KeptInvoice &kept : events.isEmpty() ? QList<KeptInvoice>() : book->invoices())
        readAt[kept.document.name] = readAt[kept.document.sha256] = kept.event;
    QList<UnreadableDocument> unreadable;
    for (const Event &one : std::as_const(events)) {
        const Json payload = payloadOf(one);
        if (const Document document = documentIn(payload);
            readAt.value(document.name) < one.id && !readAt.contains(document.sha256))
            unreadable.append({document, textAt(payload, "why")});
    }
    return unreadable;
}

Result<QByteArray> scanOf(Ledger &ledger, const Document &document)
{
    CS_LET(events, ledger.eventsWhere(u"payment_id = 0 AND kind = ? AND payload LIKE ?"_s,
                                      {QString(event::scanRead), QString(u'%' + document.sha256 + u'%')}));
    const auto own = std::ranges::find(events, document.sha256,
                                       [](const Event &one) { return documentIn(payloadOf(one)).sha256; });
    return own == events.end() ? QByteArray() : ledger.attachment(own->attachment);
}

Result<QList<Document>> attachmentsOf(Ledger &ledger, const PaymentRecord &payment)
{
    CS_LET(lineage, lineageOf(ledger, payment));
    QList<Document> documents;
    for (const PaymentRecord &self : lineage | std::views::reverse) {
        CS_LET(events, ledger.eventsOfPayment(self.id));
        for (const Event &one : std::as_const(events)) {
            if (one.kind == event::attached)
                documents << documentIn(payloadOf(one));
        }
    }
    return documents;
}

} // namespace countersign::ledger
