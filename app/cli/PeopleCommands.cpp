#include "app/cli/Command.h"
#include "app/cli/Prose.h"
#include "core/base/Files.h"
#include "core/base/Json.h"
#include "core/base/Keyring.h"
#include "core/review/people/Members.h"
#include "core/review/people/SigningKeys.h"

namespace countersign::cli {
namespace {

Result<void> listMembers(Call &call)
{
    CS_LET(people, call.wait(review::listPeople(call.workspace())));
    warn(people.warnings);
    Json list = Json::array();
    QList<QStringList> rows{{Tr::tr("Member"), Tr::tr("Role"), QString()}};
    for (const TeamMember &one : people.roster.members()) {
        const bool isInOffice = one.isInOfficeOn(call.workspace().now().date());
        list.emplace_back(countersign::toJson(one))["in_office"] = isInOffice;
        rows.append({one.name, one.rights().text(), isInOffice ? QString() : Tr::tr("ended")});
    }
    return call.answer(
        [&] {
            return Json{{"members", list}};
        },
        [&] {
            return list.empty() ? Tr::tr("There are no members, so everyone may do everything.")
                                : table(rows);
        });
}

Result<void> addMember(Call &call)
{
    CS_TRY(call.required(u"role"_s));
    CS_LET(role, call.choice(u"role"_s, teamRoleNames));
    CS_LET(until, call.day(u"until"_s));
    TeamMember member{.name = call.arguments().first(), .role = TeamRole(*role), .until = until};
    if (call.has(u"limit"_s)) {
        CS_LET(limit, Threshold::from(call.value(u"limit"_s), u"--limit"_s));
        member.limit = limit;
    }
    CS_LET(proposed, call.wait(review::setMember(call.workspace(), member, call.value(u"reason"_s))));
    call.noteProposed(proposed);
    return listMembers(call);
}

Result<void> removeMember(Call &call)
{
    const QString name = call.arguments().first();
    CS_TRY(call.wait(review::removeMember(call.workspace(), name, call.value(u"reason"_s))));
    // On a server they can then no longer read the list.
    if (call.workspace().isShared() && name == call.workspace().actor())
        return call.answer(
            [] {
                return Json{{"members", Json::array()}};
            },
            [] { return Tr::tr("You are no longer a member."); });
    return listMembers(call);
}

Result<void> answerWithKey(Call &call, const QString &publicKey, const QString &path)
{
    if (!path.isEmpty() && !isSameFile(path, qEnvironmentVariable(keyring::variable)))
        warn({Tr::tr("From now on, set %1 to %2.").arg(QLatin1StringView(keyring::variable), path)});
    return call.answer(
        [&] {
            return Json{{"public_key", publicKey}, {"fingerprint", keyFingerprint(publicKey)}};
        },
        [&] {
            return Tr::tr("The key %1 is enrolled, and signs all that you record.")
                .arg(keyFingerprint(publicKey));
        });
}

Result<void> createKey(Call &call)
{
    CS_LET(path,
           call.has(u"output"_s) ? call.required(u"output"_s) : qEnvironmentVariable(keyring::variable));
    if (path == "-"_L1)
        return fail(ErrorCode::Usage, Tr::tr("A key is never printed. Name a file."));
    CS_LET(publicKey, call.wait(review::createKey(call.workspace(), path)));
    return answerWithKey(call, publicKey, path);
}

Result<void> enrolKey(Call &call)
{
    CS_LET(key, SigningKey::load(call.arguments().first()));
    CS_TRY(call.wait(review::enrolKey(call.workspace(), key)));
    return answerWithKey(call, key.publicKey(), call.arguments().first());
}

Json keysAsJson(const QList<EnrolledKey> &keys)
{
    Json list = Json::array();
    for (const EnrolledKey &key : keys)
        list.push_back(
            {{"name", key.holder},
             {"public_key", key.publicKey},
             {"fingerprint", keyFingerprint(key.publicKey)},
             {"enrolled", key.enrolledAt.toString(Qt::ISODate)},
             {"retired", key.retirement ? Json(key.retirement->time.toString(Qt::ISODate)) : Json()},
             {"lost", key.isLost()}});
    return {{"keys", list}};
}

Result<void> listKeys(Call &call)
{
    CS_LET(people, call.wait(review::listPeople(call.workspace())));
    return call.wantsJson() ? printJson(toBytes(keysAsJson(people.keys)) + '\n')
                            : print(allowedSignersOf(people.keys).toUtf8());
}

Result<void> retireKey(Call &call)
{
    CS_LET(reason, call.required(u"reason"_s));
    CS_TRY(call.wait(call.workspace().opened()));
    const QString holder = call.arguments().value(0, call.workspace().actor());
    CS_LET(proposed, call.wait(review::retireKey(call.workspace(), holder, reason, call.has(u"lost"_s))));
    call.noteProposed(proposed);
    CS_LET(people, call.wait(review::listPeople(call.workspace())));
    return call.answer([&] { return keysAsJson(people.keys); },
                       [&] {
                           return proposed ? Tr::tr("Nothing was changed.")
                                           : Tr::tr("The key of %1 is retired.").arg(holder);
                       });
}

} // namespace

QList<Command> peopleCommands()
{
    const auto options = [](const QString &names) { return names.split(u' ', Qt::SkipEmptyParts); };
    return {
        {u"member add"_s, u"NAME --role ROLE [--limit AMOUNT] [--until DATE]"_s,
         Tr::tr("Add a member, or change one. Whoever adds the first becomes an admin."), 1, 1,
         options(u"role limit until reason"_s), addMember, Effect::Creates},
        {u"member remove"_s, u"NAME"_s, Tr::tr("Remove a member."), 1, 1, options(u"reason"_s), removeMember,
         Effect::Changes},
        {u"member list"_s, QString(), Tr::tr("List who may do what."), 0, 0, QStringList(), listMembers},
        {u"key create"_s, u"[-o FILE]"_s,
         Tr::tr("Make and enrol your signing key, in the keychain or in the file that "
                "COUNTERSIGN_SIGNING_KEY names."),
         0, 0, options(u"output"_s), createKey, Effect::Creates},
        {u"key enrol"_s, u"FILE"_s, Tr::tr("Enrol a key file that you made for another workspace."), 1, 1,
         QStringList(), enrolKey, Effect::Creates},
        {u"key list"_s, QString(), Tr::tr("Print the enrolled keys as OpenSSH's allowed_signers."), 0, 0,
         QStringList(), listKeys},
        {u"key retire"_s, u"[NAME] --reason TEXT [--lost]"_s,
         Tr::tr("Retire your key, or one that a colleague has lost."), 0, 1, options(u"reason lost"_s),
         retireKey, Effect::Changes},
    };
}

} // namespace countersign::cli
