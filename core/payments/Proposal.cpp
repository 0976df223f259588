#include "core/payments/Proposal.h"

#include "core/base/Json.h"
#include "core/base/Text.h"
#include "core/payments/Names.h"

namespace countersign {
namespace {

/// In the order of the enumeration.
constexpr std::array namesOfActs{
    "change_policy"_L1, "make_exception"_L1, "mark_returned"_L1,  "withdraw_batch"_L1, "trust_import"_L1,
    "undo_import"_L1,   "shorten_list"_L1,   "restore_backup"_L1, "take_returns"_L1,   "set_member"_L1,
    "retire_key"_L1,    "trust_master"_L1,   "merge_vendors"_L1,  "unblock"_L1,        "confirm_account"_L1,
    "clear_hit"_L1,     "remove_list"_L1};

} // namespace

QString nameOf(Act act)
{
    return namesOfActs.at(size_t(act));
}

std::optional<Act> actNamed(QStringView name)
{
    return valueNamed<Act>(namesOfActs, name);
}

Intent Intent::toChange(const Policy &from, const Policy &to)
{
    Json changes = Json::array();
    for (const PolicySetting &change : changesBetween(from, to))
        changes.push_back({{"key", change.key}, {"value", change.value}});
    return {Act::ChangePolicy, toText(changes)};
}

Intent Intent::toMakeException(Json payload)
{
    // The second person has a reason of their own, and may agree on another day.
    payload.erase("why");
    payload.erase("expires");
    return {Act::MakeException, toText(payload)};
}

Intent Intent::toShortenList(const QString &title, const QString &namesSha256)
{
    return {Act::ShortenList, toText(Json{{"title", title}, {"names_sha256", namesSha256}})};
}

Json Intent::details() const
{
    const Json parsed = Json::parse(subject.toStdString(), nullptr, false);
    return parsed.is_structured() ? parsed : Json::object();
}

QList<PolicySetting> Intent::settings() const
{
    QList<PolicySetting> changes;
    for (const Json &change : details())
        changes.append({textAt(change, "key"), textAt(change, "value")});
    return changes;
}

} // namespace countersign
