#include "core/review/policy/Policies.h"

#include "core/base/Json.h"
#include "core/base/Text.h"
#include "core/checks/Verdicts.h"
#include "core/ledger/cache/Index.h"
#include "core/ledger/records/Batches.h"
#include "core/ledger/records/PaymentQueries.h"
#include "core/ledger/records/Proposals.h"
#include "core/review/rules/ProposalWording.h"
#include "core/review/rules/Rules.h"
#include "core/review/workspace/Guards.h"

namespace countersign::review {
namespace {

Result<Policy> changed(Policy policy, const QList<PolicySetting> &changes)
{
    for (const PolicySetting &change : changes)
        CS_TRY(policy.set(change));
    return policy;
}

Result<PolicyState> stateOf(ledger::Ledger &ledger)
{
    CS_LET(policy, ledger::currentPolicy(ledger));
    CS_LET(head, ledger.head());
    CS_LET(open, ledger::openProposals(ledger));
    open.removeIf([](const Proposal &proposal) { return proposal.intent.act != Act::ChangePolicy; });
    return PolicyState{policy, head.policyVersion, open.isEmpty() ? Proposed() : worded(ledger, open.last())};
}

/// The batch's lines as the checks would have judged them when it came in.
Result<QList<PaymentRecord>> replay(Session &session, QList<PaymentRecord> lines,
                                    matching::KnownPayments index, const checks::Rules &rules)
{
    for (const PaymentRecord &line : std::as_const(lines))
        index.setStanding(line.id, matching::Standing::Held);
    const checks::Request request{lines, checks::Scope::AtTheTime, true, checks::mostHaveMemos(lines),
                                  session.stop};
    CS_LET(results, checks::run(request, index, rules));
    for (qsizetype i = 0; i < lines.size(); ++i) {
        lines[i].lacks = results.lacks[i];
        checks::applyFindings(lines[i], results.findings[i]);
    }
    return lines;
}

Result<PolicyTrial> tryOut(Session &session, const QList<PolicySetting> &changes)
{
    CS_LET(rulesNow, loadRules(session.ledger));
    CS_LET(policy, changed(rulesNow.policy, changes));
    checks::Rules rulesThen = rulesNow;
    rulesThen.policy = policy;
    CS_LET(index, ledger::loadKnownPayments(session.ledger));
    CS_LET(batches, ledger::batchSummaries(session.ledger));
    batches.removeIf([](const BatchSummary &batch) { return batch.withdrawn; });

    PolicyTrial trial;
    for (const BatchSummary &batch : std::as_const(batches)) {
        session.report(1 + 99 * trial.batches++ / int(batches.size()),
                       Tr::tr("Trying the policy on %1").arg(batch.name));
        CS_LET(lines, ledger::paymentsOfBatch(session.ledger, batch.id));
        CS_LET(now, replay(session, lines, index, rulesNow));
        CS_LET(then, replay(session, lines, index, rulesThen));
        trial.lines += int(lines.size());
        for (qsizetype i = 0; i < lines.size(); ++i) {
            const bool stoppedNow = now[i].status != Status::Approved;
            const bool stoppedThen = then[i].status != Status::Approved;
            trial.stoppedNow += stoppedNow ? 1 : 0;
            trial.stoppedThen += stoppedThen ? 1 : 0;
            if (stoppedThen && !stoppedNow)
                trial.newlyStopped << then[i];
            if (stoppedNow && !stoppedThen)
                trial.newlyPassed << now[i];
        }
    }
    return trial;
}

} // namespace

Result<Proposed> acts::changePolicy(Session &session, const QList<PolicySetting> &changes, const QString &why)
{
    ledger::Ledger &ledger = session.ledger;
    CS_LET(current, ledger::currentPolicy(ledger));
    CS_LET(wanted, changed(current, changes));
    if (wanted == current)
        return std::nullopt;
    CS_LET(proposed,
           passGateOrPropose(ledger, access::ChangePolicy{{Intent::toChange(current, wanted)}, wanted}, why));
    if (!proposed)
        CS_TRY(ledger.append(ledger::event::policyChanged, 0, {{"policy", toJson(wanted)}}));
    return proposed;
}

Future<PolicyState> showPolicy(Workspace &workspace)
{
    return workspace.read<PolicyState>([](Session &session) { return stateOf(session.ledger); });
}

Future<PolicyState> changePolicy(Workspace &workspace, const QList<PolicySetting> &changes)
{
    return workspace.write<PolicyState>([changes](Session &session) -> Result<PolicyState> {
        CS_LET(proposed, acts::changePolicy(session, changes, {}));
        CS_LET(state, stateOf(session.ledger));
        state.proposed = proposed;
        return state;
    });
}

Future<PolicyTrial> tryPolicy(Workspace &workspace, const QList<PolicySetting> &changes, std::stop_token stop)
{
    return workspace.readAtLength<PolicyTrial>(
        [changes](Session &session) { return tryOut(session, changes); }, std::move(stop));
}

} // namespace countersign::review
