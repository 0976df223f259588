#include "core/ledger/verification/Transfer.h"

#include "core/base/Text.h"
#include "core/ledger/records/Members.h"
#include "core/ledger/records/PolicyVersions.h"
#include "core/ledger/records/Proposals.h"
#include "core/ledger/sql/Migrations.h"
#include "core/ledger/sql/Opening.h"
#include "core/ledger/sql/drivers/ServerAddress.h"
#include "core/ledger/sql/drivers/SqliteDriver.h"
#include "core/ledger/verification/Verification.h"

namespace countersign::ledger {
namespace {

/// So much of a table is in memory on its way.
constexpr size_t largestPart = 16 << 20;

Result<void> copyTable(Database &from, Database &to, const QString &table, const std::stop_token &stop)
{
    QStringList columns;
    CS_TRY((from.isServer() ? to : from)
               .forEach(u"SELECT name FROM pragma_table_info(?)"_s, {table},
                        [&](Row row) { columns << row.text(); }));
    Rows rows;
    const auto store = [&] { return to.insert(table, columns.join(u','), std::exchange(rows, {})); };
    CS_TRY(
        from.tryEach(u"SELECT %1 FROM %2"_s.arg(columns.join(u','), table), {}, [&](Row row) -> Result<void> {
            if ((rows << row.values(columns.size())).sizeInBytes() > largestPart)
                CS_TRY(store());
            return stop.stop_requested() ? cancelled() : Result<void>();
        }));
    return store();
}

Result<Event> copyTables(Ledger &from, Ledger &to, const std::stop_token &stop)
{
    for (const table::Table &one : table::all)
        CS_TRY(copyTable(from.database(), to.database(), one.name.toString(), stop));
    return verify(to, stop);
}

/// The events are under other names than the owner's, which the server otherwise refuses.
Result<void> switchGuards(Database &server, QStringView state)
{
    for (const table::Table &one : table::all)
        CS_TRY(server.run(u"ALTER TABLE %1 %2 TRIGGER USER"_s.arg(one.name, state)));
    return {};
}

/// The server knows people by their roles, and would take the bringer under a new name for a second person.
Result<void> requireRolesOfSameNames(Ledger &file, Database &server)
{
    CS_LET(policy, currentPolicy(file));
    if (!policy.fourEyesAbove)
        return {};
    CS_LET(proposals, openProposals(file));
    QSet<QString> accounts;
    for (const Proposal &proposal : std::as_const(proposals))
        accounts << proposal.proposedBy;
    CS_TRY(file.database().forEach(
        u"SELECT DISTINCT e.actor FROM batches b JOIN events e ON e.id = b.event_id WHERE b.replaced_by <> 0 "
        "OR (b.withdrawn = 0 AND EXISTS (SELECT 1 FROM payments WHERE batch_id <> 0 AND batch_id = b.id "
        "AND release_no + paid_in + returned = 0))"_s,
        {}, [&](Row row) { accounts << row.text(); }));
    CS_LET(names, namesWithoutRole(server, accounts.values()));
    if (names.isEmpty())
        return {};
    return fail(ErrorCode::Refused,
                Tr::tr("Four eyes compares names, and the server has no role for these accounts, "
                       "whose work still stands: %1. Give each person a role of the same name.")
                    .arg(names.join(", "_L1)));
}

Result<void> admitMembers(Ledger &file, Database &server)
{
    CS_LET(roster, currentRoster(file));
    QStringList names;
    std::ranges::transform(roster.members(), std::back_inserter(names), &TeamMember::name);
    CS_LET(missing, namesWithoutRole(server, names));
    if (!missing.isEmpty())
        return fail(ErrorCode::Refused, Tr::tr("The server has no role for these members: %1. Its "
                                               "administrator must create one of the same name for each.")
                                            .arg(missing.join(", "_L1)));
    for (const TeamMember &one : roster.members())
        CS_TRY(server.run(u"SELECT grant_as(?, ?)"_s, {one.name, nameOf(one.role)}));
    return {};
}

Result<void> fillServer(Ledger &file, Ledger &server, const Event &head,
                        const std::optional<QString> &movedBefore, const std::stop_token &stop)
{
    Database &database = server.database();
    CS_LET(events, database.number(u"SELECT max(id) FROM events"_s));
    CS_LET(last, server.eventWithId(events));
    // An earlier attempt may have got this far.
    if (last && last->hash == head.hash)
        return {};
    if (movedBefore)
        return fail(movedAwayTo(file.database().location(), *movedBefore));
    CS_TRY(requireRolesOfSameNames(file, database));
    if (last)
        return fail(
            ErrorCode::Refused,
            Tr::tr("%1 already holds a ledger. Move into an empty database.").arg(database.location()));
    if (const Result<void> switched = switchGuards(database, u"DISABLE"); !switched) {
        if (switched.error().code != ErrorCode::Refused)
            return switched;
        return fail(ErrorCode::Refused, Tr::tr("Only the database's owner can move a workspace into it."));
    }
    CS_TRY(admitMembers(file, database));
    CS_TRY(copyTables(file, server, stop));
    CS_TRY(switchGuards(database, u"ENABLE"));
    return database.run(u"ANALYZE events, payments, findings"_s);
}

} // namespace

Result<Event> moveToServer(Ledger &file, const QString &url, const std::stop_token &stop)
{
    if (file.database().isServer() || !isServerAddress(url))
        return fail(ErrorCode::Usage, Tr::tr("A workspace moves from a file to a postgresql:// URL."));
    CS_LET(isCopy, isBackup(file.database()));
    if (isCopy)
        return fail(ErrorCode::Refused,
                    Tr::tr("%1 is a backup. Restore it before you move it.").arg(file.database().location()));
    CS_LET(head, verify(file, stop));
    CS_LET(movedBefore, destinationOf(file.database()));
    Ledger server(url, {});
    CS_TRY(openWorkspace(server.database(), Access::Write));
    CS_TRY(file.database().run(u"CREATE TRIGGER IF NOT EXISTS moved BEFORE INSERT ON events "
                               "BEGIN SELECT RAISE(ABORT, '%1 %2'); END"_s.arg(
                                   movedAway, QString(server.database().location()).remove(u'\''))));
    CS_TRY(server.database().transact(
        Access::Write, [&] { return fillServer(file, server, head, movedBefore, stop); },
        [&] { return stop.stop_requested(); }));
    return head;
}

Result<FileCopy> verifiedCopyOf(Ledger &ledger, const QString &destination, const std::stop_token &stop)
{
    const bool isServer = ledger.database().isServer();
    CS_LET(copy, isServer ? FileCopy::empty(destination) : FileCopy::of(ledger.database(), destination));
    Ledger file(copy.path(), {}, destination);
    CS_TRY(isServer ? openAndMigrate(file.database()) : file.database().open());
    CS_TRY(file.transact(isServer ? Access::Write : Access::Read, [&] {
        return (isServer ? copyTables(ledger, file, stop) : verify(file, stop)).map([](const Event &) {});
    }));
    return copy;
}

Result<std::optional<QString>> destinationOf(Database &file)
{
    std::optional<QString> address;
    CS_TRY(file.forEach(u"SELECT sql FROM sqlite_master WHERE type = 'trigger' AND name = 'moved'"_s, {},
                        [&](Row row) { address = row.text().section(u'\'', 1, 1).mid(movedAway.size()); }));
    return address;
}

} // namespace countersign::ledger
