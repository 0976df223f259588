#include "core/access/Gate.h"

#include "core/base/Text.h"

namespace countersign::access {
namespace {

template <typename T, typename... Listed>
concept OneOf = (std::same_as<T, Listed> || ...);

/// The rule for each action while four eyes are on. An action without one does not compile.
struct FourEyes {
    const QString &actor;
    const Policy &policy;

    template <OneOf<AcceptRules, AddNote, ExportBatch, ImportHistory, ImportSanctions, MoveToServer,
                    RecheckBatch, RecordAdvice, ReleaseBatch, RestoreBackup, ReviewRun, RevokeException,
                    UndoImport, WithdrawBatch>
                  DoneAlone>
    Result<Ruling> operator()(const DoneAlone & /*action*/) const
    {
        return Ruling::Allowed;
    }

    Result<Ruling> operator()(const Decide &action) const
    {
        for (const Line &line : action.lines) {
            if (action.status == Status::Approved && needsSecondPerson(line.record))
                CS_TRY(requireSecondPerson(line));
        }
        return Ruling::Allowed;
    }

    /// A return lets the same invoice be paid again.
    Result<Ruling> operator()(const MarkReturned &action) const
    {
        return action.line ? requireSecondPerson(*action.line) : Ruling::Allowed;
    }

    /// An exception loosens the policy.
    Result<Ruling> operator()(const MakeException &action) const { return requireSecondPerson(action.line); }

    Result<Ruling> operator()(const ChangePolicy &action) const
    {
        if (!action.wanted.isLooserThan(policy))
            return Ruling::Allowed;
        const bool seconds = changesBetween(policy, action.wanted) == action.waiting.changes &&
                             action.waiting.proposedBy != actor;
        return seconds ? Ruling::Seconded : Ruling::Proposed;
    }

    bool needsSecondPerson(const PaymentRecord &record) const
    {
        const Money &amount = record.payment.amount;
        return amount.minorUnits > policy.figureOf(*policy.fourEyesAbove, amount.currency).minorUnits ||
               record.status == Status::Rejected ||
               std::ranges::any_of(record.findings,
                                   [](const Finding &one) { return hasTrait(one.kind, NeedsSecondPerson); });
    }

    Result<Ruling> requireSecondPerson(const Line &line) const
    {
        if (line.broughtBy != actor)
            return Ruling::Allowed;
        return fail(ErrorCode::Refused, Tr::tr("Four eyes are on, and payment %1 needs a second person: "
                                               "someone other than %2, who brought it.")
                                            .arg(QString::number(line.record.id), line.broughtBy));
    }
};

} // namespace

Result<Permit> judge(const Action &action, const QString &actor, const Policy &policy)
{
    CS_LET(ruling, policy.fourEyesAbove ? std::visit(FourEyes{actor, policy}, action) : Ruling::Allowed);
    return Permit(ruling);
}

} // namespace countersign::access
