#include "core/access/Actions.h"

#include "core/base/Json.h"

namespace countersign::access {

SetMember SetMember::of(const TeamMember &member, const Roster &roster)
{
    const TeamMember *before = roster.find(member.name);
    return {{{Act::SetMember, toText(toJson(member))}},
            member,
            before != nullptr && !member.mayDoMoreThan(*before)};
}

RetireLostKey RetireLostKey::of(const EnrolledKey &key, const QList<EnrolledKey> &keys, const Roster &roster,
                                QDate day)
{
    QStringList others = roster.holdersOf(TeamRole::Approver, day);
    for (const EnrolledKey &one : keys) {
        if (roster.isEmpty() && !one.retirement)
            others << one.holder;
    }
    others.removeAll(key.holder);
    return {{{Act::RetireKey, toText(Json{{"holder", key.holder}, {"public_key", key.publicKey}})}},
            key.holder,
            others};
}

const Intent *intentOf(const Action &action)
{
    return std::visit(
        []<typename Typed>(const Typed &typed) -> const Intent * {
            if constexpr (std::derived_from<Typed, FreesAnything>)
                return &typed.intent;
            return nullptr;
        },
        action);
}

TeamRole roleNeededFor(const Action &action)
{
    return std::visit([]<typename Typed>(const Typed & /*typed*/) { return Typed::needs; }, action);
}

} // namespace countersign::access
