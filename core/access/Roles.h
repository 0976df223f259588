#pragma once

#include "core/access/Actions.h"

/// The part of the gate's rules that depends on who is a member.
namespace countersign::access {

/// Who comes to the gate, in which team and when.
struct Applicant {
    QString name;
    Roster roster;
    QDate day;
};

/// True if they may do no more than propose it. `proposedBy` has proposed the same, or is empty.
Result<bool> requireRole(const Action &action, const Applicant &applicant, const QString &proposedBy);

Result<void> requireWithinLimit(const Action &action, const Applicant &applicant);

/// A team keeps an admin and, under four eyes, a second person. Otherwise nobody could change it again.
Result<void> requireWorkableTeam(const Action &action, const Applicant &applicant, const Policy &policy,
                                 const QString &proposedBy);

/// The earliest day that it can be anywhere at that time. The record does not know its writers' time zones.
QDate earliestDayAt(const QDateTime &time);

} // namespace countersign::access
