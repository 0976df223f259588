#include "core/access/Roles.h"

#include "core/base/Text.h"
#include "core/payments/Wording.h"

namespace countersign::access {
namespace {

/// Where no other approver is in office, a team could never get one unless any colleague may agree to it.
bool isSecondOfLastResort(const Action &action, const Applicant &applicant, const QString &proposedBy)
{
    const auto *change = std::get_if<SetMember>(&action);
    const TeamMember *self = applicant.roster.find(applicant.name);
    return change != nullptr && change->member.name != applicant.name && self->role >= TeamRole::Preparer &&
           applicant.roster.holdersOf(TeamRole::Approver, applicant.day) == QStringList{proposedBy};
}

/// What a preparer may do although an approver is needed as a rule.
bool isLeftToPreparer(const Action &action, const QString &name)
{
    if (const auto *master = std::get_if<ImportMaster>(&action))
        return master->onlyReportsChanges;
    const auto *loss = std::get_if<RetireLostKey>(&action);
    return loss != nullptr && loss->holder != name && loss->others.isEmpty();
}

qsizetype writersIn(const Roster &roster)
{
    return std::ranges::count_if(roster.members(),
                                 [](const TeamMember &one) { return one.role >= TeamRole::Preparer; });
}

} // namespace

Result<bool> requireRole(const Action &action, const Applicant &applicant, const QString &proposedBy)
{
    const auto &[name, roster, day] = applicant;
    if (roster.isEmpty())
        return false;
    const TeamMember *self = roster.find(name);
    if (self == nullptr)
        return fail(
            ErrorCode::Refused,
            Tr::tr("%1 is no member of this workspace, and can only read it. An admin can add them: %2.")
                .arg(name, roster.holdersOf(TeamRole::Admin, day).join(", "_L1)));
    TeamRole needed = roleNeededFor(action);
    if (!proposedBy.isEmpty() && proposedBy != name) {
        if (isSecondOfLastResort(action, applicant, proposedBy))
            return false;
        // One of the two has the role, and the one who agrees is at least an approver.
        if (needed != TeamRole::Admin || roster.gives(proposedBy, needed, day))
            needed = TeamRole::Approver;
    }
    if (!self->isInOfficeOn(day))
        return fail(
            ErrorCode::Refused,
            Tr::tr("%1 was a member until %2, and can now only read.").arg(name, textOf(self->until)));
    if (self->role >= needed || (self->role == TeamRole::Preparer && isLeftToPreparer(action, name)))
        return false;
    const bool comesWithFile =
        roleNeededFor(action) == TeamRole::Preparer ||
        std::visit(
            []<typename Typed>(const Typed & /*typed*/) { return std::derived_from<Typed, FoundInFile>; },
            action);
    if (self->role == TeamRole::Preparer && comesWithFile)
        return true;
    return fail(ErrorCode::Refused,
                Tr::tr("The role of %1 does not allow this. %2").arg(name, descriptionOf(self->role)));
}

Result<void> requireWithinLimit(const Action &action, const Applicant &applicant)
{
    const TeamMember *self = applicant.roster.find(applicant.name);
    if (self == nullptr || !self->limit)
        return {};
    QList<Money> amounts;
    if (const auto *approval = std::get_if<Approve>(&action))
        std::ranges::transform(approval->lines, std::back_inserter(amounts), &Line::amount);
    if (const auto *exception = std::get_if<MakeException>(&action))
        amounts << exception->amount;
    for (const Money &amount : std::as_const(amounts)) {
        if (const Money limit = *self->limitIn(amount.currency); qAbs(amount.minorUnits) > limit.minorUnits)
            return fail(ErrorCode::Refused,
                        Tr::tr("%1 may approve up to %2, so %3 needs someone with a higher limit.")
                            .arg(self->name, textOf(limit), textOf(amount)));
    }
    return {};
}

Result<void> requireWorkableTeam(const Action &action, const Applicant &applicant, const Policy &policy,
                                 const QString &proposedBy)
{
    Roster after = applicant.roster;
    bool hasFourEyes = policy.fourEyesAbove.has_value();
    if (const auto *change = std::get_if<SetMember>(&action))
        after = after.with(change->member, proposedBy.isEmpty() ? applicant.name : proposedBy);
    else if (const auto *removal = std::get_if<RemoveMember>(&action))
        after = after.without(removal->name);
    else if (const auto *rules = std::get_if<ChangePolicy>(&action); rules != nullptr && !after.isEmpty())
        hasFourEyes = rules->wanted.fourEyesAbove.has_value();
    else
        return {};
    const auto isLastingAdmin = [](const TeamMember &one) {
        return one.role == TeamRole::Admin && one.until.isNull();
    };
    if (std::ranges::none_of(after.members(), isLastingAdmin))
        return fail(ErrorCode::Refused,
                    Tr::tr("A team needs an admin without an end date. Add another one first."));
    if (hasFourEyes && writersIn(after) < 2)
        return fail(ErrorCode::Refused,
                    Tr::tr("Four eyes need two members who may write. Add an approver first."));
    return {};
}

QDate earliestDayAt(const QDateTime &time)
{
    constexpr std::chrono::seconds westernmostOffset = std::chrono::hours(-12);
    return time.toUTC().addSecs(westernmostOffset.count()).date();
}

} // namespace countersign::access
