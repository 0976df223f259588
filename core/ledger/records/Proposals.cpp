#include "core/ledger/records/Proposals.h"

#include "core/base/Text.h"
#include "core/ledger/events/Bodies.h"
#include "core/ledger/records/PolicyVersions.h"

namespace countersign::ledger {

std::optional<Proposal> proposalIn(const Event &event, const Policy &policy)
{
    const Json payload = payloadOf(event);
    Proposal proposal{event.id, {}, event.actor, timeOf(event), textAt(payload, "why")};
    if (const std::optional<Act> act = actNamed(textAt(payload, "act")); act && event.kind == event::proposed)
        proposal.intent = {*act, textAt(payload, "subject")};
    else if (const Result<Policy> wanted = policyIn(event.payload);
             wanted && event.kind == event::policyProposed)
        proposal.intent = Intent::toChange(policy, *wanted);
    else
        return std::nullopt;
    return proposal;
}

Result<QList<Proposal>> openProposals(Ledger &ledger)
{
    CS_LET(events, ledger.eventsOfKinds({event::proposed, event::policyProposed, event::proposalAccepted,
                                         event::proposalRefused}));
    QMap<EventId, Event> open;
    for (const Event &one : std::as_const(events)) {
        if (one.kind == event::proposed || one.kind == event::policyProposed)
            open.insert(one.id, one);
        else
            open.remove(numberAt(payloadOf(one), "proposal"));
    }
    if (open.isEmpty())
        return {};
    CS_LET(policy, currentPolicy(ledger));
    CS_LET(head, ledger.head());
    QList<Proposal> proposals;
    for (const Event &one : std::as_const(open)) {
        const std::optional<Proposal> proposal = proposalIn(one, policy);
        if (proposal &&
            (proposal->intent.act != Act::ChangePolicy || one.policyVersion == head.policyVersion))
            proposals << *proposal;
    }
    return proposals;
}

Result<QHash<EventId, QString>> proposersOfActs(Ledger &ledger)
{
    CS_LET(events, ledger.eventsOfKinds({event::proposed, event::policyProposed, event::proposalAccepted}));
    QHash<EventId, QString> byProposal;
    QHash<EventId, QString> byAct;
    for (const Event &one : std::as_const(events)) {
        if (one.kind == event::proposalAccepted)
            byAct.insert(one.id + 1, byProposal.value(numberAt(payloadOf(one), "proposal")));
        else
            byProposal.insert(one.id, one.actor);
    }
    return byAct;
}

Result<Proposal> storeProposal(Ledger &ledger, const Intent &intent, const QString &why,
                               const QString &attachment)
{
    const Json payload{{"act", nameOf(intent.act)}, {"subject", intent.subject}, {"why", why}};
    CS_LET(stored, ledger.append(event::proposed, 0, payload, attachment));
    return Proposal{stored.id, intent, stored.actor, timeOf(stored), why};
}

} // namespace countersign::ledger
