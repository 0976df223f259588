#include "core/base/Files.h"

#include "core/base/System.h"
#include "core/base/Text.h"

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

} // namespace

Result<QByteArray> readFile(const QString &path, qint64 maxBytes)
{
    const bool standardInput = path == "-"_L1;
    if (!standardInput && !QFileInfo::exists(path))
        return fail(ErrorCode::NotFound, Tr::tr("The file %1 does not exist.").arg(path));
    if (!standardInput && QFileInfo(path).isDir())
        return fail(ErrorCode::Unreadable, Tr::tr("%1 is a folder, not a file.").arg(path));

    QFile file(path);
    const auto unreadable = [&] {
        return fail(ErrorCode::Unreadable, Tr::tr("Cannot read %1: %2.").arg(path, file.errorString()));
    };
    const auto tooLarge = [&] {
        const QString limit = QLocale::c().formattedDataSize(maxBytes, 0);
        return fail(ErrorCode::LimitExceeded, Tr::tr("%1 is larger than the limit of %2.").arg(path, limit));
    };
    if (!(standardInput ? file.open(stdin, QIODevice::ReadOnly) : file.open(QIODevice::ReadOnly)))
        return unreadable();
    if (file.size() > maxBytes)
        return tooLarge();

    // A pipe has no size, so the limit is also checked while reading.
    constexpr qint64 step = 1 << 20;
    QByteArray bytes;
    bytes.reserve(file.size());
    for (QByteArray part = file.read(step); !part.isEmpty(); part = file.read(step)) {
        if (bytes.size() + part.size() > maxBytes)
            return tooLarge();
        bytes += part;
    }
    if (file.error() != QFile::NoError)
        return unreadable();
    return bytes;
}

tl::unexpected<Error> cannotWrite(const QString &path, const QString &cause)
{
    if (system::meansNoRoom(cause))
        return fail(ErrorCode::DiskFull, Tr::tr("Cannot write %1: the disk is full.").arg(path));
    return fail(ErrorCode::Storage, Tr::tr("Cannot write %1: %2.").arg(path, cause));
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
    std::error_code error;
    std::filesystem::rename(QFileInfo(from).filesystemFilePath(), QFileInfo(to).filesystemFilePath(), error);
    if (error)
        return cannotWrite(to, QString::fromStdString(error.message()));
    system::syncFolderOf(to);
    return {};
}

Result<void> StagedFile::write(const QByteArray &bytes)
{
    CS_TRY(requireOrdinaryTarget(m_file.fileName()));
    // Flushing here, because commit() in Qt 6.4 does not notice that its own flush failed.
    if (!m_file.open(QIODevice::WriteOnly) || m_file.write(bytes) != bytes.size() || !m_file.flush())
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
