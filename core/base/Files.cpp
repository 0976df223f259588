#include "core/base/Files.h"

#include "core/base/Text.h"

#include <QFile>
#include <QFileInfo>
#include <QLocale>

#include <cstdio>

namespace countersign {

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

Result<void> StagedFile::write(const QByteArray &bytes)
{
    // Flushing here, because commit() in Qt 6.4 does not notice that its own flush failed.
    if (!m_file.open(QIODevice::WriteOnly) || m_file.write(bytes) != bytes.size() || !m_file.flush())
        return failure();
    return {};
}

Result<void> StagedFile::publish()
{
    if (!m_file.commit())
        return failure();
    return {};
}

tl::unexpected<Error> StagedFile::failure() const
{
    const ErrorCode code = m_file.error() == QFile::ResourceError ? ErrorCode::DiskFull : ErrorCode::Storage;
    return fail(code, Tr::tr("Cannot write %1: %2.").arg(m_file.fileName(), m_file.errorString()));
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
