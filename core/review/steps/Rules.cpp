#include "core/review/steps/Rules.h"

#include "core/base/Json.h"
#include "core/checks/sanctions/ListReader.h"

namespace countersign::review {
namespace {

std::optional<Expectation> expectationFrom(const Event &event)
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
    return Expectation{event.id,    *kind,
                       example,     fromIsoDate(textAt(payload, "expires")),
                       event.actor, textAt(payload, "why")};
}

} // namespace

Result<QList<Policy>> policyVersions(ledger::Ledger &ledger)
{
    CS_LET(changes, ledger.eventsOfKind(ledger::event::policyChanged));
    QList<Policy> versions(1);
    for (const Event &change : changes) {
        CS_LET(policy, policyFromJson(ledger::payloadOf(change).value("policy", Json::object())));
        versions << policy;
    }
    return versions;
}

Result<Policy> currentPolicy(ledger::Ledger &ledger)
{
    CS_LET(versions, policyVersions(ledger));
    return versions.last();
}

Json payloadFor(const Expectation &expectation)
{
    const Payment &example = expectation.example;
    return {{"kind", nameOf(expectation.kind)},
            {"vendor", example.vendor},
            {"amount_minor", example.amount.minorUnits},
            {"currency", example.amount.currency.code()},
            {"date", isoDate(example.date)},
            {"reference", example.reference},
            {"invoice_date", isoDate(example.invoiceDate)},
            {"memo", example.memo},
            {"expires", isoDate(expectation.expires)},
            {"why", expectation.reason}};
}

Result<QList<Expectation>> expectationsInForce(ledger::Ledger &ledger)
{
    CS_LET(made, ledger.eventsOfKind(ledger::event::exceptionMade));
    CS_LET(revocations, ledger.eventsOfKind(ledger::event::exceptionRevoked));
    QList<EventId> revoked;
    for (const Event &revocation : revocations)
        revoked << numberAt(ledger::payloadOf(revocation), "exception");
    QList<Expectation> expectations;
    for (const Event &event : made) {
        const std::optional<Expectation> expectation = expectationFrom(event);
        if (expectation && !revoked.contains(event.id) && expectation->expires >= ledger.now().date())
            expectations << *expectation;
    }
    return expectations;
}

Result<QList<Event>> sanctionsInForce(ledger::Ledger &ledger)
{
    CS_LET(imports, ledger.eventsOfKind(ledger::event::sanctionsImported));
    QMap<QString, Event> byTitle;
    for (const Event &event : imports)
        byTitle.insert(textAt(ledger::payloadOf(event), "title"), event);
    return byTitle.values();
}

Result<checks::Rules> loadRules(ledger::Ledger &ledger)
{
    CS_LET(policy, currentPolicy(ledger));
    CS_LET(expectations, expectationsInForce(ledger));
    CS_LET(lists, sanctionsInForce(ledger));
    QList<checks::ListedName> names;
    for (const Event &list : lists) {
        CS_LET(packed, ledger.attachment(list.attachment));
        names += checks::unpackNames(packed);
    }
    return checks::Rules{policy, expectations, checks::SanctionsScreen(std::move(names))};
}

} // namespace countersign::review
