#pragma once

#include "core/payments/EnrolledKey.h"
#include "core/payments/Proposal.h"
#include "core/payments/Roster.h"
#include "core/review/workspace/Workspace.h"

namespace countersign::review {

struct People {
    Roster roster;
    /// Oldest first.
    QList<EnrolledKey> keys;
    /// The policy's, in which a new limit is set.
    Currency currency;
    /// Names that no account has, and where a server's grants differ from the members.
    QStringList warnings;
};

Future<People> listPeople(Workspace &workspace);

/// Adds the member, or changes the one of that name. A limit is in the policy's currency. Whoever adds the
/// first becomes an admin. On a server, the grants of the role of that name follow.
Future<Proposed> setMember(Workspace &workspace, const TeamMember &member, const QString &reason = {});

/// What they had proposed is refused with them.
Future<void> removeMember(Workspace &workspace, const QString &name, const QString &reason = {});

namespace acts {
Result<Proposed> setMember(Session &session, const TeamMember &member, const QString &why);
} // namespace acts

} // namespace countersign::review
