#include "core/payments/Roster.h"

#include "core/base/Json.h"
#include "core/base/Text.h"
#include "core/payments/Payment.h"

namespace countersign {

QString nameOf(TeamRole role)
{
    return teamRoleNames[qsizetype(role)];
}

QString titleOf(TeamRole role)
{
    return std::array{Tr::tr("Auditor"), Tr::tr("Preparer"), Tr::tr("Approver"), Tr::tr("Admin")}.at(
        size_t(role));
}

QString descriptionOf(TeamRole role)
{
    return std::array{
        Tr::tr("An auditor reads everything, and changes nothing."),
        Tr::tr("A preparer brings files in and works on cases, but decides and releases nothing."),
        Tr::tr("An approver also decides payments, releases them, and closes alarms."),
        Tr::tr("An admin approves any amount, and also changes the policy and the members.")}
        .at(size_t(role));
}

std::optional<Money> TeamMember::limitIn(Currency paidIn) const
{
    return limit ? std::optional(limit->in(paidIn, currency)) : std::nullopt;
}

bool TeamMember::mayDoMoreThan(const TeamMember &before) const
{
    const bool staysLonger = before.until.isValid() && (until.isNull() || until > before.until);
    const bool approvesMore = role == TeamRole::Approver && before.limit &&
                              (!limit || limit > before.limit || currency != before.currency);
    return role > before.role || staysLonger || approvesMore;
}

Message TeamMember::rights() const
{
    Message said =
        std::array{Message::tr("auditor", "role_auditor"), Message::tr("preparer", "role_preparer"),
                   Message::tr("approver", "role_approver"), Message::tr("admin", "role_admin")}
            .at(size_t(role));
    if (limit)
        said = Message::tr("%1, up to %2", "role_up_to").arg(said, *limitIn(currency));
    return until.isValid() ? Message::tr("%1, until %2", "role_until").arg(said, until) : said;
}

Json toJson(const TeamMember &member)
{
    return {{"name", member.name},
            {"role", nameOf(member.role)},
            {"limit", member.limit ? Json(member.limit->toDecimal()) : Json()},
            {"currency", member.limit ? Json(member.currency.code()) : Json()},
            {"until", member.until.isValid() ? Json(isoDate(member.until)) : Json()}};
}

TeamMember teamMemberFrom(const Json &json)
{
    TeamMember one{textAt(json, "name"),
                   TeamRole(std::max<qsizetype>(0, teamRoleNames.indexOf(textAt(json, "role")))),
                   std::nullopt, Currency::fromCode(textAt(json, "currency")).value_or(Currency()),
                   fromIsoDate(textAt(json, "until"))};
    if (!member(json, "limit").is_null())
        one.limit = Threshold::from(textAt(json, "limit"), {}).value_or(Threshold());
    if (!member(json, "until").is_null() && one.until.isNull())
        one.role = TeamRole::Auditor;
    return one;
}

const TeamMember *Roster::find(const QString &name) const
{
    const auto found = m_members.constFind(name);
    return found != m_members.cend() ? &*found : nullptr;
}

bool Roster::gives(const QString &name, TeamRole least, QDate day) const
{
    const TeamMember *one = find(name);
    return isEmpty() || (one != nullptr && one->role >= least && one->isInOfficeOn(day));
}

QStringList Roster::holdersOf(TeamRole least, QDate day) const
{
    QStringList names = m_members.keys();
    names.removeIf([&](const QString &name) { return !gives(name, least, day); });
    return names;
}

Roster Roster::with(const TeamMember &member, const QString &by) const
{
    Roster after = *this;
    if (isEmpty())
        after.m_members.insert(by, {by, TeamRole::Admin});
    after.m_members.insert(member.name, member);
    return after;
}

Roster Roster::without(const QString &name) const
{
    Roster after = *this;
    after.m_members.remove(name);
    return after;
}

} // namespace countersign
