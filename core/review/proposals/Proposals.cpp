#include "core/review/proposals/Proposals.h"

#include "core/base/Json.h"
#include "core/base/Text.h"
#include "core/ledger/events/Bodies.h"
#include "core/ledger/records/Proposals.h"
#include "core/review/History.h"
#include "core/review/Reviewing.h"
#include "core/review/people/Members.h"
#include "core/review/people/SigningKeys.h"
#include "core/review/policy/Policies.h"
#include "core/review/policy/PolicyExceptions.h"
#include "core/review/policy/Sanctions.h"
#include "core/review/reconciliation/Alarms.h"
#include "core/review/rules/AmendmentWording.h"
#include "core/review/rules/ProposalWording.h"
#include "core/review/rules/Rules.h"
#include "core/review/runs/Deciding.h"
#include "core/review/vendors/Masters.h"
#include "core/review/workspace/Guards.h"

namespace countersign::review {
namespace {

Result<Proposal> openProposal(ledger::Ledger &ledger, EventId id)
{
    CS_LET(open, ledger::openProposals(ledger));
    const auto found = std::ranges::find(open, id, &Proposal::id);
    if (found == open.end())
        return fail(ErrorCode::NotFound, Tr::tr("No proposal %1 is waiting.").arg(id));
    return *found;
}

Result<Workspace::Work<Proposed>> workFor(Session &session, const Proposal &proposal, const QString &why)
{
    const Intent &intent = proposal.intent;
    const Json details = intent.details();
    switch (intent.act) {
    case Act::ChangePolicy:
        return [=](Session &writing) { return acts::changePolicy(writing, intent.settings(), why); };
    case Act::MakeException: {
        const FindingKind kind = findingKindNamed(textAt(details, "kind")).value_or(FindingKind::Sanctions);
        const ExceptionRequest request{numberAt(details, "payment"), kind, why,
                                       int(numberAt(details, "days"))};
        return [=](Session &writing) { return acts::makeException(writing, request); };
    }
    case Act::MarkReturned:
        return [=](Session &writing) { return acts::markReturned(writing, intent.id(), why); };
    case Act::WithdrawBatch:
        return [=](Session &writing) { return acts::withdrawBatch(writing, intent.id(), why); };
    case Act::TrustImport:
        return [=](Session &writing) { return acts::trustImport(writing, intent.id(), why); };
    case Act::TakeReturns:
        return [=](Session &writing) { return acts::takeReturns(writing, intent.id(), why); };
    case Act::SetMember:
        return [=](Session &writing) { return acts::setMember(writing, teamMemberFrom(details), why); };
    case Act::RetireKey:
        return
            [=](Session &writing) { return acts::retireKey(writing, textAt(details, "holder"), why, true); };
    case Act::UndoImport:
        return acts::prepareUndo(session, intent.id(), why);
    case Act::ShortenList: {
        CS_LET(names, session.ledger.attachment(textAt(details, "names_sha256")));
        CS_LET(inForce, sanctionsInForce(session.ledger));
        // The import that proposed it has stored its new names already, with its file's name and date.
        const auto list = std::ranges::find(inForce, textAt(details, "title"),
                                            [](const Event &one) { return sanctionsListFrom(one).title; });
        if (list == inForce.end())
            return fail(ErrorCode::NotFound, Tr::tr("There is no list “%1”.").arg(textAt(details, "title")));
        const Json edition = ledger::payloadOf(*list);
        return [=](Session &writing) { return acts::shortenList(writing, edition, names, why); };
    }
    case Act::TrustMaster:
        return [=](Session &writing) { return acts::trustMaster(writing, intent, why); };
    case Act::ConfirmAccount: {
        CS_LET(attached, attachmentOf(session.ledger, proposal));
        const Json call = Json::parse(attached.toStdString(), nullptr, false);
        const Json said{{"phone", textAt(call, "phone")},
                        {"phone_source", textAt(call, "phone_source")},
                        {"spoke_to", textAt(call, "spoke_to")}};
        return [=](Session &writing) { return amend(writing.ledger, intent, why, said); };
    }
    case Act::MergeVendors:
    case Act::Unblock:
    case Act::ClearHit:
    case Act::RemoveList:
        return [=](Session &writing) { return amend(writing.ledger, intent, why); };
    case Act::RestoreBackup:
        break;
    }
    return fail(ErrorCode::Refused, Tr::tr("To agree to this, restore the same backup yourself."));
}

} // namespace

Future<QList<Proposal>> listProposals(Workspace &workspace)
{
    return workspace.readAtLength<QList<Proposal>>([](Session &session) -> Result<QList<Proposal>> {
        CS_LET(open, ledger::openProposals(session.ledger));
        for (Proposal &proposal : open)
            proposal = worded(session.ledger, proposal);
        return open;
    });
}

Future<void> acceptProposal(Workspace &workspace, EventId id, const QString &reason)
{
    return workspace.prepareAndWrite<void>([id, reason](Session &session) -> Result<Workspace::Work<void>> {
        CS_LET(why, requireReason(reason));
        CS_LET(proposal, openProposal(session.ledger, id));
        CS_LET(work, workFor(session, proposal, why));
        return [id, work, proposedBy = proposal.proposedBy](Session &writing) -> Result<void> {
            CS_TRY(openProposal(writing.ledger, id));
            CS_LET(stillProposed, work(writing));
            if (stillProposed && proposedBy != writing.ledger.actor())
                return fail(ErrorCode::Refused, Tr::tr("Proposal %1 needs an approver.").arg(id));
            if (stillProposed)
                return fail(ErrorCode::Refused,
                            Tr::tr("Proposal %1 needs a second person: someone other than %2, who made it.")
                                .arg(QString::number(id), proposedBy));
            return {};
        };
    });
}

Future<void> refuseProposal(Workspace &workspace, EventId id, const QString &reason)
{
    return workspace.write<void>([id, reason](Session &session) -> Result<void> {
        CS_LET(why, requireReason(reason));
        CS_LET(proposal, openProposal(session.ledger, id));
        CS_TRY(passGate(session.ledger, proposal.proposedBy == session.ledger.actor()
                                            ? access::Action(access::TakeBackProposal())
                                            : access::RefuseProposal()));
        CS_TRY(session.ledger.append(ledger::event::proposalRefused, 0, {{"proposal", id}, {"why", why}}));
        return {};
    });
}

} // namespace countersign::review
