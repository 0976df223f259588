#include "core/access/Gate.h"

#include "core/base/Text.h"

namespace countersign::access {
namespace {

/// The rule for each action while four eyes are on. One that does not say what it frees does not compile.
struct FourEyes {
    const QString &actor;
    const Policy &policy;
    const QString &proposedBy;

    Result<Ruling> operator()(const FreesNothing & /*action*/) const { return Ruling::Allowed; }

    Result<Ruling> operator()(const FreesLines &action) const
    {
        for (const Line &line : action.lines) {
            if (line.hasUnconfirmedAccount && line.accountBroughtBy == actor)
                return fail(ErrorCode::Refused,
                            Tr::tr("Four eyes are on, and you imported the master that brought the account "
                                   "of payment %1. "
                                   "Someone else must approve it, or agree to a call-back.")
                                .arg(line.id));
            const Money figure = policy.figureOf(*policy.fourEyesAbove, line.amount.currency);
            if (line.broughtBy == actor &&
                (line.callsForSecondPerson || qAbs(line.amount.minorUnits) > figure.minorUnits))
                return fail(ErrorCode::Refused,
                            Tr::tr("Four eyes are on, and payment %1 needs a second person: "
                                   "someone other than %2, who brought it.")
                                .arg(QString::number(line.id), line.broughtBy));
        }
        return Ruling::Allowed;
    }

    Result<Ruling> operator()(const CloseAlarm &action) const
    {
        if (action.releasedBy == actor)
            return fail(ErrorCode::Refused, Tr::tr("Four eyes are on, so someone other than %1, who sent the "
                                                   "payments on their way, must close this alarm.")
                                                .arg(actor));
        return Ruling::Allowed;
    }

    Result<Ruling> operator()(const RetireLostKey &action) const
    {
        if (action.holder == actor)
            return fail(ErrorCode::Refused,
                        Tr::tr("Four eyes are on, so a colleague must retire a key that you have lost."));
        return operator()<RetireLostKey>(action);
    }

    template <std::derived_from<FreesAnything> Freeing>
    Result<Ruling> operator()(const Freeing &action) const
    {
        if (!proposedBy.isEmpty() && proposedBy != actor)
            return Ruling::Seconded;
        if constexpr (requires { action.isHarmless(actor, policy); }) {
            if (action.isHarmless(actor, policy))
                return Ruling::Allowed;
        }
        return Ruling::Proposed;
    }
};

Result<void> requireCallBacks(const Action &action, const Policy &policy)
{
    const auto *approval = std::get_if<Approve>(&action);
    for (const Line &line :
         approval != nullptr && policy.requiresCallBack ? approval->lines : QList<Line>()) {
        if (line.hasUnconfirmedAccount)
            return fail(ErrorCode::Refused, Tr::tr("The policy requires a call-back for the account of "
                                                   "payment %1. Record one first (account confirm).")
                                                .arg(line.id));
    }
    return {};
}

} // namespace

Result<Permit> judge(const Action &action, const Applicant &applicant, const Policy &policy,
                     const QString &proposedBy)
{
    CS_LET(mayOnlyPropose, requireRole(action, applicant, proposedBy));
    if (mayOnlyPropose)
        return Permit(Ruling::Proposed);
    CS_TRY(requireWithinLimit(action, applicant));
    CS_TRY(requireWorkableTeam(action, applicant, policy, proposedBy));
    CS_TRY(requireCallBacks(action, policy));
    CS_LET(ruling, policy.fourEyesAbove ? std::visit(FourEyes{applicant.name, policy, proposedBy}, action)
                                        : Ruling::Allowed);
    return Permit(ruling);
}

} // namespace countersign::access
