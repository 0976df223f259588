#include "core/review/policy/Rules.h"

#include "core/base/Json.h"
#include "core/intake/sanctions/ListReader.h"
#include "core/ledger/records/Imports.h"
#include "core/ledger/records/Refusals.h"

namespace countersign::review {
namespace {

std::optional<PolicyException> exceptionFrom(const Event &event)
{
    const Json payload = ledger::payloadOf(event);
    const std::optional<FindingKind> kind = findingKindNamed(textAt(payload, "kind"));
    const std::optional<Currency> currency = Currency::fromCode(textAt(payload, "currency"));
    if (!kind || !currency)
        return std::nullopt;
    const Payment example{.date = fromIsoDate(textAt(payload, "date")),
                          .vendor = textAt(payload, "vendor"),
                          .amount = {numberAt(payload, "amount_minor"), *currency},
                          .reference = textAt(payload, "reference"),
                          .invoiceDate = fromIsoDate(textAt(payload, "invoice_date")),
                          .memo = textAt(payload, "memo")};
    return PolicyException{event.id,    *kind,
                           example,     fromIsoDate(textAt(payload, "expires")),
                           event.actor, textAt(payload, "why")};
}

Result<QList<PolicyException>> exceptionsOf(ledger::Ledger &ledger, QDate firstDay, EventId first,
                                            EventId last)
{
    CS_LET(made, ledger.eventsOfKind(ledger::event::exceptionMade));
    CS_LET(revocations, ledger.eventsOfKind(ledger::event::exceptionRevoked));
    QList<EventId> revoked;
    for (const Event &revocation : revocations) {
        if (revocation.id < first)
            revoked << numberAt(ledger::payloadOf(revocation), "exception");
    }
    QList<PolicyException> exceptions;
    for (const Event &event : made) {
        const std::optional<PolicyException> exception = exceptionFrom(event);
        if (exception && !revoked.contains(event.id) && exception->expires >= firstDay && event.id < last)
            exceptions << *exception;
    }
    return exceptions;
}

} // namespace

Json payloadFor(const PolicyException &exception)
{
    const Payment &example = exception.example;
    return {{"kind", nameOf(exception.kind)},
            {"vendor", example.vendor},
            {"amount_minor", example.amount.minorUnits},
            {"currency", example.amount.currency.code()},
            {"date", isoDate(example.date)},
            {"reference", example.reference},
            {"invoice_date", isoDate(example.invoiceDate)},
            {"memo", example.memo},
            {"expires", isoDate(exception.expires)},
            {"why", exception.reason}};
}

Result<QList<PolicyException>> exceptionsInForce(ledger::Ledger &ledger)
{
    return exceptionsOf(ledger, ledger.now().date(), endOfTime, endOfTime);
}

Result<QList<PolicyException>> exceptionsBetween(ledger::Ledger &ledger, const Event &first, EventId last)
{
    return exceptionsOf(ledger, ledger::timeOf(first).date(), first.id, last);
}

SanctionsList sanctionsListFrom(const Event &event)
{
    const Json payload = ledger::payloadOf(event);
    return {textAt(payload, "title"), textAt(payload, "name"), int(numberAt(payload, "names")),
            ledger::timeOf(event), event.actor};
}

Result<QList<Event>> sanctionsInForce(ledger::Ledger &ledger, EventId asOf)
{
    CS_LET(imports, ledger.eventsOfKind(ledger::event::sanctionsImported));
    QMap<QString, Event> byTitle;
    for (const Event &event : imports) {
        if (event.id < asOf)
            byTitle.insert(textAt(ledger::payloadOf(event), "title"), event);
    }
    return byTitle.values();
}

Result<checks::Rules> loadRules(ledger::Ledger &ledger)
{
    CS_LET(policy, ledger::currentPolicy(ledger));
    CS_LET(exceptions, exceptionsInForce(ledger));
    CS_LET(lists, sanctionsInForce(ledger));
    QList<ListedName> names;
    for (const Event &list : lists) {
        CS_LET(packed, ledger.attachment(list.attachment));
        names += intake::unpackNames(packed);
    }
    CS_LET(refusals, ledger::allRefusals(ledger));
    CS_LET(unread, ledger::unreadRowsOfHistory(ledger));
    return checks::Rules{policy, exceptions, checks::SanctionsScreen(std::move(names)), refusals, unread};
}

} // namespace countersign::review
