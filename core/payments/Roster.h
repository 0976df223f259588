#pragma once

#include "core/payments/Policy.h"

namespace countersign {

/// Each may do all that those before it may.
enum class TeamRole { Auditor, Preparer, Approver, Admin };

/// As the ledger and the command line spell them, in the same order.
inline const QStringList teamRoleNames{QStringLiteral("auditor"), QStringLiteral("preparer"),
                                       QStringLiteral("approver"), QStringLiteral("admin")};
QString nameOf(TeamRole role);
QString titleOf(TeamRole role);
/// One sentence on what the role may do.
QString descriptionOf(TeamRole role);

struct TeamMember {
    /// The account, or the role on a server.
    QString name;
    TeamRole role = TeamRole::Auditor;
    /// The most that an approver may approve. Empty for any amount.
    std::optional<Threshold> limit;
    /// The limit's, so that a later change of the policy's currency does not move it.
    Currency currency;
    /// A deputy's last day. Null for a permanent member.
    QDate until;

    bool isInOfficeOn(QDate day) const { return until.isNull() || day <= until; }
    /// In its own currency, or by their rough sizes in another.
    std::optional<Money> limitIn(Currency paidIn) const;
    bool mayDoMoreThan(const TeamMember &before) const;
    /// Such as "approver, up to $15,000.00, until 2026-05-31".
    Message rights() const;

    bool operator==(const TeamMember &) const = default;
};

Json toJson(const TeamMember &member);
/// What it does not understand gives the fewest rights.
TeamMember teamMemberFrom(const Json &json);

/// Who may do what in a workspace. While it is empty, everyone may do everything.
class Roster
{
public:
    bool isEmpty() const { return m_members.isEmpty(); }
    /// In order of name.
    QList<TeamMember> members() const { return m_members.values(); }
    /// Null for one who is no member.
    const TeamMember *find(const QString &name) const;
    bool gives(const QString &name, TeamRole least, QDate day) const;
    QStringList holdersOf(TeamRole least, QDate day) const;

    /// Adds or changes the member. Whoever adds the first one, `by`, becomes an admin.
    Roster with(const TeamMember &member, const QString &by) const;
    Roster without(const QString &name) const;

private:
    QMap<QString, TeamMember> m_members;
};

} // namespace countersign
