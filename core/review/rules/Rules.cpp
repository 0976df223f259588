#include "core/review/rules/Rules.h"

#include "core/base/Json.h"
#include "core/ledger/projections/Amendments.h"
#include "core/ledger/records/Documents.h"
#include "core/ledger/records/Imports.h"
#include "core/ledger/records/LastDays.h"
#include "core/ledger/records/Refusals.h"

namespace countersign::review {
namespace {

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
        const std::optional<PolicyException> exception =
            exceptionIn(ledger::payloadOf(event), event.id, event.actor);
        if (exception && !revoked.contains(event.id) && exception->expires >= firstDay && event.id < last)
            exceptions << *exception;
    }
    return exceptions;
}

} // namespace

std::optional<PolicyException> exceptionIn(const Json &payload, EventId id, const QString &officer)
{
    const std::optional<FindingKind> kind = findingKindNamed(textAt(payload, "kind"));
    const std::optional<Currency> currency = Currency::fromCode(textAt(payload, "currency"));
    if (!kind || !currency || !hasTrait(*kind, MayBeExpected))
        return std::nullopt;
    const Payment example{.date = fromIsoDate(textAt(payload, "date")),
                          .vendor = textAt(payload, "vendor"),
                          .amount = {numberAt(payload, "amount_minor"), *currency},
                          .reference = textAt(payload, "reference"),
                          .invoiceDate = fromIsoDate(textAt(payload, "invoice_date")),
                          .memo = textAt(payload, "memo")};
    return PolicyException{
        id, *kind, example, fromIsoDate(textAt(payload, "expires")), officer, textAt(payload, "why")};
}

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
    CS_LET(byTheClock, exceptionsOf(ledger, ledger.now().date(), endOfTime, endOfTime));
    QList<PolicyException> inForce;
    for (const PolicyException &exception : std::as_const(byTheClock)) {
        // A clock that was put back revives nothing.
        CS_LET(hasExpired, ledger.memory<ledger::LastDays>().hasPassed(ledger.database(), exception.expires,
                                                                       exception.id));
        if (!hasExpired)
            inForce << exception;
    }
    return inForce;
}

Result<QList<PolicyException>> exceptionsBetween(ledger::Ledger &ledger, const Event &first, EventId last)
{
    return exceptionsOf(ledger, ledger::timeOf(first).date(), first.id, last);
}

SanctionsList sanctionsListFrom(const Event &event)
{
    const Json payload = ledger::payloadOf(event);
    return {textAt(payload, "title"),
            textAt(payload, "name"),
            int(numberAt(payload, "names")),
            ledger::timeOf(event),
            event.actor,
            fromIsoDate(textAt(payload, "date"))};
}

Result<QList<Event>> sanctionsInForce(ledger::Ledger &ledger, EventId asOf)
{
    CS_LET(events, ledger.eventsOfKinds({ledger::event::sanctionsImported, ledger::event::listRemoved}));
    events.removeIf([asOf](const Event &event) { return event.id >= asOf; });
    QMap<QString, Event> byTitle;
    for (const Event &event : std::as_const(events)) {
        if (const std::optional<Intent> removal = ledger::amendmentIn(event))
            byTitle.remove(textAt(removal->details(), "title"));
        else
            byTitle.insert(textAt(ledger::payloadOf(event), "title"), event);
    }
    return byTitle.values();
}

Result<QByteArray> packedNamesOf(ledger::Ledger &ledger, const QString &title)
{
    CS_LET(lists, sanctionsInForce(ledger));
    const auto list =
        std::ranges::find(lists, title, [](const Event &event) { return sanctionsListFrom(event).title; });
    return list != lists.end() ? ledger.attachment(list->attachment) : QByteArray();
}

Result<QList<ClearedHit>> clearedHits(ledger::Ledger &ledger)
{
    CS_LET(events, ledger.eventsOfKind(ledger::event::hitCleared));
    QList<ClearedHit> cleared;
    for (const Event &event : std::as_const(events)) {
        const Json payload = ledger::payloadOf(event);
        for (const Json &hit : member(member(payload, "subject"), "hits"))
            cleared.append({ledger::payeeFrom(member(hit, "party")), textAt(hit, "entry")});
    }
    return cleared;
}

Result<checks::SanctionsScreen> loadScreen(ledger::Ledger &ledger)
{
    CS_LET(lists, sanctionsInForce(ledger));
    QList<ListedName> names;
    for (const Event &list : lists) {
        CS_LET(packed, ledger.attachment(list.attachment));
        names += unpackNames(packed);
    }
    CS_LET(cleared, clearedHits(ledger));
    return checks::SanctionsScreen(std::move(names), cleared);
}

Result<checks::Rules> loadRules(ledger::Ledger &ledger)
{
    CS_LET(policy, ledger::currentPolicy(ledger));
    CS_LET(exceptions, exceptionsInForce(ledger));
    CS_LET(screen, loadScreen(ledger));
    CS_LET(vendors, ledger::loadVendorRecords(ledger));
    CS_LET(lists, sanctionsInForce(ledger));
    QList<Message> warnings;
    for (const Event &list : std::as_const(lists))
        warnings << sanctionsListFrom(list).warningOfAge(ledger.now().date());
    warnings.removeIf([](const Message &warning) { return warning.isEmpty(); });
    CS_LET(refusals, ledger::allRefusals(ledger));
    CS_LET(holds, ledger::holdsInBatchesTakenBack(ledger));
    refusals += holds;
    std::ranges::sort(refusals, {}, [](const Refusal &one) { return one.line.id; });
    CS_LET(unread, ledger::unreadRowsOfHistory(ledger));
    CS_LET(unseconded, policy.fourEyesAbove ? ledger::unsecondedLines(ledger) : QList<Refusal>());
    CS_LET(invoices, ledger::loadInvoiceBook(ledger));
    return checks::Rules{policy,   exceptions, std::move(screen), vendors, warnings,
                         refusals, unread,     unseconded,        invoices};
}

} // namespace countersign::review
