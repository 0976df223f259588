#pragma once

#include <QString>

#include <cstdio>

class QFile;
class QProcess;

/// Every call that differs between operating systems is behind this header. Only the window's question to the
/// desktop about dark mode is not: it goes through Qt D-Bus, and has no effect where there is no bus.
namespace countersign::system {

/// The account that runs this process. The environment has no say, since anyone can set it.
QString accountName();

/// Whether this computer knows an account of that name.
bool hasAccount(const QString &name);

/// Call before the process starts. It then gets no more memory than this, and leaves no dump of it.
void limitMemory(QProcess &process, qint64 bytes);

/// Whether a person, and not a pipe or a file, is at the other end.
bool isTerminal(std::FILE *stream);

/// Makes a write past a file-size quota fail like a full disk, where it would kill the process.
void reportQuotasAsErrors();

/// Makes a write to a pipe that nobody reads fail, where it would kill the process.
void reportClosedPipesAsErrors();

/// Whether the system's words for a failure are those for a full disk or a spent quota.
bool meansNoRoom(const QString &cause);

/// In one step that never replaces a file. QFile::rename() does: if it loses a race, it copies over the
/// winner.
bool renameUnlessThere(const QString &from, const QString &to);

/// Waits until what was written is on the disk.
bool syncFile(QFile &file);

/// Makes a file's new name durable.
void syncFolderOf(const QString &path);

/// Takes a type such as QStorageInfo gives.
bool isNetworkFileSystem(QByteArrayView type);

/// While it lives, the C library on this thread writes numbers with a decimal point, whatever the user's
/// locale.
class PlainLocale
{
public:
    PlainLocale();
    ~PlainLocale();
    Q_DISABLE_COPY_MOVE(PlainLocale)

private:
    void *m_previous;
};

} // namespace countersign::system
