#include "core/ledger/records/PolicyVersions.h"

namespace countersign::ledger {

Result<QList<Policy>> policyVersions(Ledger &ledger)
{
    CS_LET(changes, ledger.eventsOfKind(event::policyChanged));
    QList<Policy> versions(1);
    for (const Event &change : std::as_const(changes)) {
        CS_LET(policy, policyIn(change.payload));
        versions << policy;
    }
    return versions;
}

Result<Policy> currentPolicy(Ledger &ledger)
{
    CS_LET(change, ledger.lastEventOfKind(event::policyChanged));
    return change ? policyIn(change->payload) : Policy();
}

} // namespace countersign::ledger
