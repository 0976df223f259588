#include "core/ledger/sql/Migrations.h"

#include "core/base/Files.h"
#include "core/base/Text.h"
#include "core/ledger/sql/FileCopy.h"
#include "core/ledger/sql/Tables.h"

#include <QDir>
#include <QThread>

namespace countersign::ledger {
namespace {

/// The first that was released, which the first script makes from nothing.
constexpr qint64 baselineFormat = 3;

qint64 latestOf(const QStringList &scripts)
{
    return baselineFormat + scripts.size() - 1;
}

constexpr qint64 applicationId = 0x4373676e; // "Csgn"

tl::unexpected<Error> notAWorkspace(const Database &database)
{
    return fail(ErrorCode::NotAWorkspace,
                Tr::tr("%1 is not a Countersign workspace.").arg(database.location()));
}

Result<qint64> versionOfFile(Database &database, qint64 latest)
{
    CS_LET(application, database.number(u"PRAGMA application_id"_s));
    if (application != applicationId) {
        CS_LET(objects, database.number(u"SELECT count(*) FROM sqlite_master"_s));
        if (application != 0 || objects != 0)
            return notAWorkspace(database);
        return 0;
    }
    // The header is read first, since a later version may have changed any table.
    CS_LET(version, database.number(u"PRAGMA user_version"_s));
    return version > latest ? version : database.number(u"SELECT max(version) FROM migrations"_s);
}

Result<qint64> versionOnServer(Database &database)
{
    const QString schema = u" FROM pg_namespace n WHERE nspname = 'countersign'"_s;
    CS_LET(closed, database.number("SELECT NOT has_schema_privilege(n.oid, 'USAGE')"_L1 + schema));
    if (closed != 0) {
        return fail(
            ErrorCode::Refused,
            Tr::tr("The role %1 is neither an officer nor an auditor of %2. The database's owner can add it.")
                .arg(database.driver().role(), database.location()));
    }
    CS_LET(objects,
           database.number("SELECT (SELECT count(*) FROM pg_class WHERE relnamespace = n.oid)"_L1 + schema));
    return objects == 0 ? 0 : database.number(u"SELECT max(version) FROM migrations"_s);
}

Result<qint64> versionOf(Database &database, qint64 latest)
{
    CS_LET(version, database.isServer() ? versionOnServer(database) : versionOfFile(database, latest));
    if (version > 0 && version < baselineFormat)
        return fail(ErrorCode::NotAWorkspace,
                    Tr::tr("The workspace %1 has format %2, which no released version wrote.")
                        .arg(database.location(), QString::number(version)));
    if (version > latest) {
        return fail(ErrorCode::NewerWorkspace,
                    Tr::tr("The workspace %1 is from a newer version of Countersign (format %2; this version "
                           "reads up to %3). Install the newer version to open it.")
                        .arg(database.location(), QString::number(version), QString::number(latest)));
    }
    return version;
}

Result<void> useWriteAheadLog(Database &database)
{
    // SQLite does not wait for the lock here, and several processes may be creating the workspace at once.
    Result<void> outcome;
    for (int attempt = 0; attempt < 200; ++attempt) {
        outcome = database.run(u"PRAGMA journal_mode = WAL"_s);
        if (outcome || outcome.error().code != ErrorCode::Storage)
            break;
        QThread::msleep(10);
    }
    return outcome;
}

/// Whoever makes the tables can switch their guards off, so that must not happen to be an officer.
Result<void> prepareServer(Database &database)
{
    CS_LET(isOwner, database.number(u"SELECT pg_has_role(datdba, 'USAGE') FROM pg_database "
                                    "WHERE datname = current_database()"_s));
    if (isOwner == 0) {
        return fail(ErrorCode::Refused,
                    Tr::tr("%1 is not yet set up for this version of Countersign. The database's owner must "
                           "connect to it first.")
                        .arg(database.location()));
    }
    CS_LET(holdsAnyText,
           database.number(u"SELECT current_setting('server_encoding') IN ('UTF8', 'SQL_ASCII')"_s));
    if (holdsAnyText == 0)
        return fail(ErrorCode::NotAWorkspace,
                    Tr::tr("The database %1 must have the encoding UTF8.").arg(database.location()));
    // An administrator may connect first. What is made then is still the owner's.
    CS_TRY(database.run(u"SELECT set_config('role', pg_get_userbyid(datdba), true) FROM pg_database "
                        "WHERE datname = current_database()"_s));
    return database.run(u"CREATE SCHEMA IF NOT EXISTS countersign"_s);
}

/// Defines what an officer's role may write, and grants that to the officers that there are.
Result<void> grantToOfficers(Database &server)
{
    QString grants;
    for (const table::Table &one : table::all) {
        const QString updates = one.changing.isEmpty() ? QString() : u", UPDATE (%1)"_s.arg(one.changing);
        grants += u"EXECUTE format('GRANT INSERT%1 ON %2 TO %I', member); "_s.arg(updates, one.name);
    }
    CS_TRY(server.run(
        u"CREATE OR REPLACE PROCEDURE add_officer(member text) LANGUAGE plpgsql "
        "SET search_path = countersign, pg_temp AS $$ BEGIN CALL add_auditor(member); %1END $$"_s.arg(
            grants)));
    return server.run(
        u"DO $$ DECLARE member text; BEGIN FOR member IN SELECT pg_get_userbyid(grantee) "
        "FROM pg_class, aclexplode(relacl) WHERE oid = 'events'::regclass AND privilege_type = 'INSERT' "
        "AND grantee NOT IN (0, relowner) LOOP %1END LOOP; END $$"_s.arg(grants));
}

Result<void> applyMissing(Database &database, const QStringList &scripts)
{
    CS_LET(version, versionOf(database, latestOf(scripts)));
    if (version == latestOf(scripts))
        return {};
    if (database.isServer())
        CS_TRY(prepareServer(database));
    for (version = std::max(version, baselineFormat - 1); version < latestOf(scripts); ++version) {
        for (const QString &statement :
             scripts[version + 1 - baselineFormat].trimmed().split(u";\n\n"_s, Qt::SkipEmptyParts))
            CS_TRY(database.run(statement));
        CS_TRY(database.run(u"INSERT INTO migrations (version) VALUES (?)"_s, {version + 1}));
    }
    if (database.isServer())
        return grantToOfficers(database);
    CS_TRY(database.run(u"PRAGMA application_id = %1"_s.arg(applicationId)));
    return database.run(u"PRAGMA user_version = %1"_s.arg(version));
}

} // namespace

QStringList migrationScripts(bool forServer)
{
    const QDir folder(u":/migrations"_s);
    QStringList names = folder.entryList(QDir::Files, QDir::Name);
    names.removeIf([](const QString &name) { return name.count(u'.') > 1; });
    names +=
        folder.entryList({forServer ? u"*.postgresql.sql"_s : u"*.sqlite.sql"_s}, QDir::Files, QDir::Name);
    QStringList scripts;
    for (const QString &name : std::as_const(names)) {
        const QString text = QString::fromUtf8(resource("migrations/"_L1 + name)) + u'\n';
        const qsizetype number = name.first(3).toInt() - baselineFormat + 1;
        scripts.resize(qMax(scripts.size(), number));
        scripts[number - 1] += text;
    }
    return scripts;
}

Result<void> openAndMigrate(Database &database)
{
    return openAndMigrate(database, migrationScripts(database.isServer()));
}

Result<void> openAndMigrate(Database &database, const QStringList &scripts)
{
    CS_TRY(database.open());
    qint64 version = 0;
    CS_TRY(database.transact(Access::Read, [&] {
        return versionOf(database, latestOf(scripts)).map([&](qint64 found) { version = found; });
    }));
    // A new file and a backup have no log, by which a log that is not theirs can be told.
    if (!database.isServer() && version > 0 && !isBackup(database).value_or(false))
        CS_TRY(useWriteAheadLog(database));
    if (version == latestOf(scripts))
        return {};
    if (version > 0 && !database.isServer()) {
        CS_LET(copy, FileCopy::of(database, database.address() + u".format-%1.backup"_s.arg(version)));
        CS_TRY(copy.publishAsBackup());
    }
    return database.transact(Access::Write, [&] { return applyMissing(database, scripts); });
}

Result<bool> isUpToDate(Database &database)
{
    const qint64 latest = latestOf(migrationScripts(database.isServer()));
    return versionOf(database, latest).map([&](qint64 version) { return version == latest; });
}

} // namespace countersign::ledger
