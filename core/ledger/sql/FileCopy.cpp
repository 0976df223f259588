#include "core/ledger/sql/FileCopy.h"

#include "core/base/Files.h"
#include "core/base/System.h"
#include "core/base/Text.h"
#include "core/ledger/sql/EventKinds.h"
#include "core/ledger/sql/drivers/SqliteDriver.h"

#include <QFileInfo>

namespace countersign::ledger {

Result<FileCopy> FileCopy::empty(const QString &destination)
{
    // A link stays, and the file that it names is replaced.
    const QFileInfo target(destination);
    FileCopy copy;
    copy.m_destination = target.isSymLink() ? target.symLinkTarget() : destination;
    copy.m_folder =
        std::make_shared<QTemporaryDir>(QFileInfo(copy.m_destination).absolutePath() + "/.countersign-"_L1);
    if (!copy.m_folder->isValid())
        return cannotWrite(destination, copy.m_folder->errorString());
    QFile file(copy.path());
    if (!file.open(QIODevice::WriteOnly, QFile::ReadOwner | QFile::WriteOwner))
        return cannotWrite(destination, file.errorString());
    return copy;
}

Result<FileCopy> FileCopy::of(const Database &source, const QString &destination)
{
    CS_LET(copy, empty(destination));
    Database reader(source.address(), source.location());
    CS_TRY(reader.open());
    const Result<void> copied = reader.run(u"VACUUM INTO ?"_s, {copy.path()});
    if (!copied && copied.error().code == ErrorCode::DiskFull)
        return fail(ErrorCode::DiskFull, Tr::tr("Cannot write %1: the disk is full.").arg(destination));
    CS_TRY(copied);
    return copy;
}

QString FileCopy::path() const
{
    return m_folder->filePath(u"workspace"_s);
}

Result<void> FileCopy::publish() const
{
    return moveFile(path(), m_destination);
}

Result<void> FileCopy::publishAsBackup() const
{
    {
        // This commit also makes the copy durable.
        Database file(path(), m_destination);
        CS_TRY(file.open());
        CS_TRY(markAsBackup(file));
    }
    return publish();
}

Result<void> FileCopy::publishUnlessThere() const
{
    if (!system::renameUnlessThere(path(), m_destination) && !QFileInfo::exists(m_destination))
        return cannotWrite(m_destination, qt_error_string());
    system::syncFolderOf(m_destination);
    return {};
}

Result<void> markAsBackup(Database &file)
{
    CS_TRY(removeBackupMark(file));
    return file.run(u"CREATE TRIGGER backup BEFORE INSERT ON events WHEN NEW.kind IN ('%1', '%2') "
                    "BEGIN SELECT RAISE(ABORT, '%3'); END"_s.arg(event::releaseWritten,
                                                                 event::releaseRepeated, onlyABackup));
}

Result<void> removeBackupMark(Database &file)
{
    return file.run(u"DROP TRIGGER IF EXISTS backup"_s);
}

Result<bool> isBackup(Database &file)
{
    CS_LET(marks,
           file.number(u"SELECT count(*) FROM sqlite_master WHERE type = 'trigger' AND name = 'backup'"_s));
    return marks > 0;
}

} // namespace countersign::ledger
