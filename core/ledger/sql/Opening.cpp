#include "core/ledger/sql/Opening.h"

#include "core/base/Files.h"
#include "core/base/System.h"
#include "core/base/Text.h"
#include "core/ledger/sql/FileCopy.h"
#include "core/ledger/sql/Migrations.h"
#include "core/ledger/sql/drivers/PostgresDriver.h"
#include "core/ledger/sql/drivers/SqliteDriver.h"

#include <QDateTime>
#include <QDir>
#include <QFileInfo>
#include <QStorageInfo>

namespace countersign::ledger {
namespace {

constexpr qint64 sqliteHeaderSize = 100;
/// Even a reader needs room for the log's index.
constexpr qint64 leastRoomToOpen = 1 << 20;
constexpr int mostTriesToCopy = 20;

QString realPathOf(const QString &path)
{
    const QFileInfo file(path);
    return file.exists() ? file.canonicalFilePath() : file.absoluteFilePath();
}

/// SQLite would take a file that is too short for a new one, and overwrite it.
Result<void> requireWholeFile(const QString &path)
{
    const QFileInfo file(path);
    if (file.isFile() && file.size() == 0)
        return fail(
            ErrorCode::Storage,
            Tr::tr("The workspace %1 is damaged: the file is empty. Restore it from a backup.").arg(path));
    if (!file.isFile() || file.size() < sqliteHeaderSize)
        return fail(ErrorCode::NotAWorkspace, Tr::tr("%1 is not a Countersign workspace.").arg(path));
    return {};
}

QString folderOf(const QString &path)
{
    return QFileInfo(realPathOf(path)).path();
}

Result<void> requireFitToWrite(const QString &path)
{
    CS_TRY(requireLocalDisk(path));
    if (hasStrayLog(path))
        return fail(
            ErrorCode::Refused,
            Tr::tr("%1 was left by the workspace that had this name before, and would spoil this one. "
                   "Restore the backup through Countersign, or move that file away.")
                .arg(logsOf(path).first()));
    return {};
}

Result<void> migrateAlone(const QString &path, const QString &shownAs)
{
    Database database(path, shownAs);
    return openAndMigrate(database);
}

Result<void> createFile(const QString &path)
{
    CS_LET(file, FileCopy::empty(path));
    CS_TRY(migrateAlone(file.path(), path));
    return file.publishUnlessThere();
}

Result<void> copyPrivately(const QString &from, const QString &to)
{
    QFile file(from);
    if (!file.open(QIODevice::ReadOnly))
        return fail(ErrorCode::Storage, Tr::tr("Cannot read %1: %2.").arg(from, file.errorString()));
    if (!file.copy(to) || !QFile::setPermissions(to, QFile::ReadOwner | QFile::WriteOwner))
        return cannotWrite(to, file.errorString());
    return {};
}

/// A log only grows until it is folded into the file, so the two fit together if the file did not change.
Result<void> copyWithLogs(const QString &path, const QString &copy)
{
    const auto stamp = [&] { return std::pair(QFileInfo(path).lastModified(), QFileInfo(path).size()); };
    for (int tries = 0; tries < mostTriesToCopy; ++tries) {
        const auto before = stamp();
        const QStringList originals = QStringList{path} + (hasStrayLog(path) ? QStringList() : logsOf(path));
        for (const QString &earlier : QStringList{copy} + logsOf(copy))
            QFile::remove(earlier);
        for (const QString &original : originals) {
            const QString ending = original == path ? QString() : original.sliced(realPathOf(path).size());
            const Result<void> copied =
                ending != "-shm"_L1 ? copyPrivately(original, copy + ending) : Result<void>();
            if (!copied && QFileInfo::exists(original))
                return copied;
        }
        if (stamp() == before)
            return {};
    }
    return fail(ErrorCode::Storage,
                Tr::tr("The workspace %1 keeps changing while it is copied. Try again later.").arg(path));
}

Result<void> openPrivateCopy(Database &database)
{
    const auto folder = std::make_shared<QTemporaryDir>();
    if (!folder->isValid())
        return cannotWrite(QDir::tempPath(), folder->errorString());
    const QString copy = folder->filePath(u"workspace"_s);
    if (QFileInfo::exists(database.location()))
        CS_TRY(copyWithLogs(database.location(), copy));
    CS_TRY(migrateAlone(copy, database.location()));
    return database.openCopy({copy, folder});
}

} // namespace

Result<void> openWorkspace(Database &database, Access access)
{
    if (database.isServer()) {
        PostgresDriver::forgetRefusal(database.address());
        return openAndMigrate(database);
    }
    const QString path = database.location();
    const bool exists = QFileInfo::exists(path);
    if (!exists && access == Access::Read)
        return openPrivateCopy(database);
    if (exists)
        CS_TRY(requireWholeFile(path));
    if (exists && !(system::mayWrite(path) && system::mayWrite(folderOf(path))))
        return openPrivateCopy(database);

    const Result<void> fit = requireFitToWrite(path);
    if (access == Access::Write) {
        CS_TRY(fit);
        if (!exists)
            CS_TRY(createFile(path));
        return openAndMigrate(database);
    }
    if (const QStorageInfo disk(folderOf(path));
        !fit || (disk.isValid() && disk.bytesAvailable() < leastRoomToOpen))
        return openPrivateCopy(database);
    CS_TRY(database.open());
    CS_LET(isCurrent, isUpToDate(database));
    if (isCurrent)
        return {};
    return openPrivateCopy(database);
}

Result<void> requireLocalDisk(const QString &path)
{
    const QString share = system::networkShareOf(folderOf(path));
    if (share.isEmpty())
        return {};
    return fail(
        ErrorCode::Refused,
        Tr::tr(
            "%1 is on a network share (%2), where locks are not reliable: the ledger could be damaged, or a "
            "payment released twice. Keep it on a local disk, or share it on a team server.")
            .arg(path, share));
}

QStringList logsOf(const QString &path)
{
    const QString real = realPathOf(path);
    return {real + "-wal"_L1, real + "-shm"_L1, real + "-journal"_L1};
}

bool hasStrayLog(const QString &path)
{
    // In this order, since a workspace's header says so before its own log has a page.
    return QFileInfo(logsOf(path).first()).size() > 0 &&
           (!QFileInfo::exists(path) || !usesWriteAheadLog(path));
}

} // namespace countersign::ledger
