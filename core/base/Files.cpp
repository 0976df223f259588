#include "core/base/Files.h"

#include "core/base/Sha256.h"
#include "core/base/System.h"
#include "core/base/Text.h"

#include <QBuffer>
#include <QDir>
#include <QFile>
#include <QFileInfo>
#include <QLocale>

#include <cstdio>
#include <filesystem>

namespace countersign {
namespace {

/// Renaming a file onto a device or a pipe would put an end to it.
Result<void> requireOrdinaryTarget(const QString &path)
{
    if (const QFileInfo target(path); target.exists() && !target.isFile() && !target.isDir())
        return fail(ErrorCode::Refused, Tr::tr("%1 is a device or a pipe, not a file.").arg(path));
    return {};
}

/// Windows ends its own with a full stop.
QString asClause(const QString &cause)
{
    return cause.endsWith(u'.') ? cause.chopped(1) : cause;
}

tl::unexpected<Error> cannotRead(const QFile &file)
{
    return fail(ErrorCode::Unreadable,
                Tr::tr("Cannot read %1: %2.").arg(file.fileName(), asClause(file.errorString())));
}

tl::unexpected<Error> tooLargeToRead(const QString &path, qint64 maxBytes)
{
    const QString limit = QLocale::c().formattedDataSize(maxBytes, 0);
    return fail(ErrorCode::LimitExceeded, Tr::tr("%1 is larger than the limit of %2.").arg(path, limit));
}

/// A pipe has no size, so the limit is checked while reading.
Result<QByteArray> restOf(QFile &file, qint64 maxBytes)
{
    constexpr qint64 step = 1 << 20;
    QByteArray bytes;
    bytes.reserve(file.size());
    for (QByteArray part = file.read(step); !part.isEmpty(); part = file.read(step)) {
        if (bytes.size() + part.size() > maxBytes)
            return tooLargeToRead(file.fileName(), maxBytes);
        bytes += part;
    }
    if (file.error() != QFile::NoError)
        return cannotRead(file);
    return bytes;
}

} // namespace

Result<std::unique_ptr<QIODevice>> openToRead(const QString &path, qint64 maxBytes)
{
    const bool standardInput = path == "-"_L1;
    if (!standardInput && !QFileInfo::exists(path))
        return fail(ErrorCode::NotFound, Tr::tr("The file %1 does not exist.").arg(path));
    if (!standardInput && QFileInfo(path).isDir())
        return fail(ErrorCode::Unreadable, Tr::tr("%1 is a folder, not a file.").arg(path));

    auto file = std::make_unique<QFile>(path);
    if (!(standardInput ? file->open(stdin, QIODevice::ReadOnly) : file->open(QIODevice::ReadOnly)))
        return cannotRead(*file);
    if (file->size() > maxBytes)
        return tooLargeToRead(path, maxBytes);
    if (!file->isSequential())
        return file;

    CS_LET(bytes, restOf(*file, maxBytes));
    auto buffer = std::make_unique<QBuffer>();
    buffer->setData(bytes);
    buffer->open(QIODevice::ReadOnly);
    return buffer;
}

Result<QByteArray> readFile(const QString &path, qint64 maxBytes)
{
    CS_LET(device, openToRead(path, maxBytes));
    auto *file = qobject_cast<QFile *>(device.get());
    return file ? restOf(*file, maxBytes) : static_cast<QBuffer &>(*device).data();
}

Result<QString> sha256OfFile(const QString &path)
{
    constexpr qint64 step = 1 << 20;
    CS_LET(file, openToRead(path, std::numeric_limits<qint64>::max()));
    Sha256 hash;
    for (QByteArray part = file->read(step); !part.isEmpty(); part = file->read(step))
        hash.add(part);
    return hash.finish();
}

tl::unexpected<Error> cannotWrite(const QString &path, const QString &cause)
{
    if (system::meansNoRoom(cause))
        return fail(ErrorCode::DiskFull, Tr::tr("Cannot write %1: the disk is full.").arg(path));
    return fail(ErrorCode::Storage, Tr::tr("Cannot write %1: %2.").arg(path, asClause(cause)));
}

bool isSameFile(const QString &one, const QString &other)
{
    const std::filesystem::path left = QFileInfo(one).filesystemAbsoluteFilePath();
    const std::filesystem::path right = QFileInfo(other).filesystemAbsoluteFilePath();
    std::error_code ignored;
    return std::filesystem::equivalent(left, right, ignored) ||
           std::filesystem::weakly_canonical(left, ignored) ==
               std::filesystem::weakly_canonical(right, ignored);
}

Result<void> moveFile(const QString &from, const QString &to)
{
    CS_TRY(requireOrdinaryTarget(to));
    // Windows cannot rename onto a folder, even an empty one.
    if (QFileInfo(from).isDir())
        QDir().rmdir(to);
    std::error_code error;
    std::filesystem::rename(QFileInfo(from).filesystemFilePath(), QFileInfo(to).filesystemFilePath(), error);
    if (error)
        return cannotWrite(to, QString::fromStdString(error.message()));
    system::syncFolderOf(to);
    return {};
}

Result<void> StagedFile::write(const QByteArray &bytes)
{
    if (!m_file.isOpen()) {
        CS_TRY(requireOrdinaryTarget(m_file.fileName()));
        if (!m_file.open(QIODevice::WriteOnly))
            return failure();
    }
    // Flushing here, because commit() in Qt 6.4 does not notice that its own flush failed.
    if (m_file.write(bytes) != bytes.size() || !m_file.flush())
        return failure();
    return {};
}

Result<void> StagedFile::publish()
{
    if (!m_file.commit())
        return failure();
    system::syncFolderOf(m_file.fileName());
    return {};
}

tl::unexpected<Error> StagedFile::failure() const
{
    return cannotWrite(m_file.fileName(), m_file.errorString());
}

Result<void> writeFile(const QString &path, const QByteArray &bytes)
{
    StagedFile file(path);
    CS_TRY(file.write(bytes));
    return file.publish();
}

QByteArray resource(const QString &path)
{
    QFile file(":/"_L1 + path);
    if (!file.open(QIODevice::ReadOnly))
        qFatal("The resource %s is not compiled in.", qPrintable(path));
    return file.readAll();
}

} // namespace countersign
