#include "app/cli/Command.h"
#include "app/cli/Prose.h"
#include "core/base/Text.h"
#include "core/reports/BatchJson.h"
#include "core/review/proposals/Proposals.h"

namespace countersign::cli {
namespace {

Result<void> listProposals(Call &call)
{
    CS_LET(proposals, call.wait(review::listProposals(call.workspace())));
    return call.answer(
        [&] {
            return Json{{"proposals", reports::toJson(proposals)}};
        },
        [&] { return proposals.isEmpty() ? Tr::tr("No proposal is waiting.") : describe(proposals); });
}

template <auto UseCase>
Result<void> settleProposal(Call &call)
{
    CS_LET(id, call.number(0));
    CS_LET(reason, call.required(u"reason"_s));
    CS_TRY(call.wait(UseCase(call.workspace(), id, reason)));
    if (!call.wantsJson())
        CS_TRY(print(Tr::tr("Proposal %1 is settled.").arg(id).toUtf8() + '\n'));
    return listProposals(call);
}

} // namespace

QList<Command> proposalCommands()
{
    return {
        {u"proposal list"_s,
         {},
         Tr::tr("List what waits for a second person, with what it would change."),
         0,
         0,
         {},
         listProposals},
        {u"proposal accept"_s,
         u"ID --reason TEXT"_s,
         Tr::tr("Do what a colleague has proposed."),
         1,
         1,
         {u"reason"_s},
         settleProposal<review::acceptProposal>,
         Effect::Changes},
        {u"proposal refuse"_s,
         u"ID --reason TEXT"_s,
         Tr::tr("Refuse a proposal, or take back your own."),
         1,
         1,
         {u"reason"_s},
         settleProposal<review::refuseProposal>,
         Effect::Changes},
    };
}

} // namespace countersign::cli
