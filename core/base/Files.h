#pragma once

#include "core/base/Result.h"

#include <QByteArray>
#include <QSaveFile>
#include <memory>

namespace countersign {

/// The whole of a file, or of standard input for "-". Refuses more than `maxBytes` without reading on.
Result<QByteArray> readFile(const QString &path, qint64 maxBytes);
/// The same, to read in parts and more than once. Only what comes through a pipe is held in memory.
Result<std::unique_ptr<QIODevice>> openToRead(const QString &path, qint64 maxBytes);

/// In hex. It reads a part at a time.
Result<QString> sha256OfFile(const QString &path);

/// `cause` is in the system's words. A lack of room is called a full disk.
[[nodiscard]] tl::unexpected<Error> cannotWrite(const QString &path, const QString &cause);

/// Through any link, and whether or not it exists.
bool isSameFile(const QString &one, const QString &other);

/// Durably, and in one step that replaces what is there.
Result<void> moveFile(const QString &from, const QString &to);

/// A file that is on the disk in full, but takes its name only in publish(). Dropped, it leaves no trace.
class StagedFile
{
public:
    explicit StagedFile(const QString &path) : m_file(path) {}

    /// Adds to what was written.
    Result<void> write(const QByteArray &bytes);
    Result<void> publish();

private:
    tl::unexpected<Error> failure() const;

    QSaveFile m_file;
};

/// Replaces the file in one step, so that a crash or a full disk never leaves half of it.
Result<void> writeFile(const QString &path, const QByteArray &bytes);

/// A compiled-in file, by its path below resources/. A wrong path is a programming error.
QByteArray resource(const QString &path);

} // namespace countersign
