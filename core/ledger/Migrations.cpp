#include "core/ledger/Migrations.h"

#include "core/base/Files.h"
#include "core/base/Text.h"

#include <QDir>
#include <QTemporaryFile>
#include <QThread>

#include <filesystem>

namespace countersign::ledger {
namespace {

constexpr qint64 applicationId = 0x4373676e; // "Csgn"
constexpr qint64 sqliteHeaderSize = 100;

tl::unexpected<Error> notAWorkspace(const Database &database)
{
    return fail(ErrorCode::NotAWorkspace,
                Tr::tr("%1 is not a Countersign workspace.").arg(database.location()));
}

Result<qint64> versionOf(Database &database, qint64 latest)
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
    if (version <= latest) {
        CS_LET(applied, database.number(u"SELECT max(version) FROM migrations"_s));
        version = applied;
    }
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

Result<void> applyMissing(Database &database, const QStringList &scripts)
{
    CS_LET(version, versionOf(database, scripts.size()));
    for (; version < scripts.size(); ++version) {
        for (const QString &statement : scripts[version].split(u";\n\n"_s, Qt::SkipEmptyParts))
            CS_TRY(database.run(statement));
        CS_TRY(database.run(u"INSERT INTO migrations (version) VALUES (?)"_s, {version + 1}));
    }
    CS_TRY(database.run(u"PRAGMA application_id = %1"_s.arg(applicationId)));
    return database.run(u"PRAGMA user_version = %1"_s.arg(version));
}

} // namespace

QStringList migrationScripts()
{
    QStringList scripts;
    for (const QString &name : QDir(u":/migrations"_s).entryList(QDir::Files, QDir::Name)) {
        const QString text = QString::fromUtf8(resource("migrations/"_L1 + name)) + u'\n';
        const qsizetype number = name.first(3).toInt();
        scripts.resize(qMax(scripts.size(), number));
        scripts[number - 1] += text;
    }
    return scripts;
}

Result<void> openAndMigrate(Database &database, const QStringList &scripts)
{
    if (database.location().contains("://"_L1))
        return fail(ErrorCode::NotAWorkspace,
                    Tr::tr("A workspace is an SQLite file. This version cannot open a URL."));
    // SQLite would take a file of one byte for an empty one, and overwrite it.
    const QFileInfo file(database.location());
    if (file.isDir() || (file.size() > 0 && file.size() < sqliteHeaderSize))
        return notAWorkspace(database);

    CS_TRY(database.open());
    qint64 version = 0;
    CS_TRY(database.transact(Database::Access::Read, [&] {
        return versionOf(database, scripts.size()).map([&](qint64 found) { version = found; });
    }));
    CS_TRY(useWriteAheadLog(database));
    if (version == scripts.size())
        return {};
    if (version > 0)
        CS_TRY(copyWorkspace(database.location(), database.location() + u".format-%1.backup"_s.arg(version)));
    return database.transact(Database::Access::Write, [&] { return applyMissing(database, scripts); });
}

Result<void> copyWorkspace(const QString &location, const QString &destination)
{
    const auto cannotWrite = [&](const QString &cause) {
        return fail(ErrorCode::Storage, Tr::tr("Cannot write %1: %2.").arg(destination, cause));
    };
    QTemporaryFile staged(QFileInfo(destination).absoluteFilePath());
    if (!staged.open())
        return cannotWrite(staged.errorString());

    Database source(location);
    CS_TRY(source.open());
    if (const Result<void> copied = source.run(u"VACUUM INTO ?"_s, {staged.fileName()}); !copied) {
        if (copied.error().code != ErrorCode::DiskFull)
            return copied;
        return fail(ErrorCode::DiskFull, Tr::tr("Cannot write %1: the disk is full.").arg(destination));
    }
    std::error_code error;
    std::filesystem::rename(staged.filesystemFileName(), QFileInfo(destination).filesystemFilePath(), error);
    if (error)
        return cannotWrite(QString::fromStdString(error.message()));
    return {};
}

} // namespace countersign::ledger
