#include "core/review/people/Members.h"

#include "core/base/Json.h"
#include "core/base/System.h"
#include "core/base/Text.h"
#include "core/ledger/records/Members.h"
#include "core/ledger/records/PolicyVersions.h"
#include "core/ledger/records/Proposals.h"
#include "core/review/workspace/Guards.h"

namespace countersign::review {
namespace {

Result<QString> optionalReason(const QString &reason)
{
    return reason.trimmed().isEmpty() ? QString() : requireReason(reason);
}

Result<void> requireSensible(ledger::Ledger &ledger, const TeamMember &member)
{
    CS_TRY(requireAccountName(member.name));
    if (member.limit && member.role != TeamRole::Approver)
        return fail(ErrorCode::Usage, Tr::tr("Only an approver has a limit."));
    if (!member.isInOfficeOn(ledger.now().date()))
        return fail(ErrorCode::Refused, Tr::tr("%1 has passed already.").arg(localDate(member.until)));
    CS_LET(missing, ledger.database().isServer() ? ledger::namesWithoutRole(ledger.database(), {member.name})
                                                 : QStringList());
    if (!missing.isEmpty())
        return fail(
            ErrorCode::NotFound,
            Tr::tr("The server has no role %1. Its administrator must create one first.").arg(member.name));
    return {};
}

/// In a file, a name may be a slip. A server has refused that already.
bool isSomebody(ledger::Ledger &ledger, const QString &name)
{
    return ledger.database().isServer() || name == ledger.actor() || system::hasAccount(name) ||
           ledger.database().number(u"SELECT id FROM events WHERE actor = ? LIMIT 1"_s, {name}).value_or(0) !=
               0;
}

/// For the roster after a change that the gate has let through.
Result<void> requireRealAdmin(ledger::Ledger &ledger, const Roster &after)
{
    QStringList unknown;
    for (const TeamMember &one : after.members()) {
        if (one.role != TeamRole::Admin || one.until.isValid())
            continue;
        if (isSomebody(ledger, one.name))
            return {};
        unknown << one.name;
    }
    return fail(ErrorCode::Refused,
                Tr::tr("That would leave only %1 as admin, and this computer has no such account.")
                    .arg(unknown.join(", "_L1)));
}

Result<QStringList> warningsAbout(ledger::Ledger &ledger, const Roster &roster)
{
    QStringList warnings;
    for (const TeamMember &one : roster.members()) {
        if (!isSomebody(ledger, one.name))
            warnings << Tr::tr("This computer has no account “%1”. Check its spelling.").arg(one.name);
    }
    if (roster.isEmpty() || !ledger.database().isServer())
        return warnings;
    CS_LET(writers, ledger::rolesThatWrite(ledger.database()));
    for (const QString &name : std::as_const(writers)) {
        if (!roster.gives(name, TeamRole::Preparer, ledger.now().date()))
            warnings << Tr::tr("The server still lets %1 write, although Countersign does not. Make them an "
                               "auditor to end that.")
                            .arg(name);
    }
    return warnings;
}

} // namespace

Future<People> listPeople(Workspace &workspace)
{
    return workspace.read<People>([](Session &session) -> Result<People> {
        CS_LET(roster, ledger::currentRoster(session.ledger));
        CS_LET(keys, session.ledger.keyRegister());
        CS_LET(policy, ledger::currentPolicy(session.ledger));
        CS_LET(warnings, warningsAbout(session.ledger, roster));
        return People{roster, keys.all(), policy.currency, warnings};
    });
}

Result<Proposed> acts::setMember(Session &session, const TeamMember &member, const QString &why)
{
    ledger::Ledger &ledger = session.ledger;
    CS_TRY(requireSensible(ledger, member));
    CS_LET(roster, ledger::currentRoster(ledger));
    CS_LET(open, ledger::openProposals(ledger));
    const access::SetMember action = access::SetMember::of(member, roster);
    const auto same = std::ranges::find(open, action.intent, &Proposal::intent);
    const QString asker = same != open.end() ? same->proposedBy : ledger.actor();
    CS_LET(proposed, passGateOrPropose(ledger, action, why));
    CS_TRY(requireRealAdmin(ledger, roster.with(member, asker)));
    if (!proposed)
        CS_TRY(ledger.append(ledger::event::memberSet, 0,
                             {{"subject", toJson(member)}, {"asked_by", asker}, {"why", why}}));
    return proposed;
}

Future<Proposed> setMember(Workspace &workspace, const TeamMember &member, const QString &reason)
{
    return workspace.write<Proposed>([member, reason](Session &session) -> Result<Proposed> {
        CS_LET(why, optionalReason(reason));
        CS_LET(policy, ledger::currentPolicy(session.ledger));
        TeamMember wanted = member;
        wanted.name = member.name.trimmed();
        wanted.currency = policy.currency;
        return acts::setMember(session, wanted, why);
    });
}

Future<void> removeMember(Workspace &workspace, const QString &name, const QString &reason)
{
    return workspace.write<void>([name, reason](Session &session) -> Result<void> {
        ledger::Ledger &ledger = session.ledger;
        CS_LET(why, optionalReason(reason));
        CS_LET(roster, ledger::currentRoster(ledger));
        if (roster.find(name) == nullptr)
            return fail(ErrorCode::NotFound, Tr::tr("%1 is no member.").arg(name));
        CS_TRY(passGate(ledger, access::RemoveMember{{}, name}));
        CS_TRY(requireRealAdmin(ledger, roster.without(name)));
        CS_LET(open, ledger::openProposals(ledger));
        for (const Proposal &proposal : std::as_const(open)) {
            if (proposal.proposedBy == name)
                CS_TRY(ledger.append(ledger::event::proposalRefused, 0,
                                     {{"proposal", proposal.id}, {"why", why}}));
        }
        CS_TRY(ledger.append(ledger::event::memberRemoved, 0, {{"subject", {{"name", name}}}, {"why", why}}));
        return {};
    });
}

} // namespace countersign::review
