#pragma once

#include <QStringList>

#include <cstdio>

class QFile;
class QProcess;

/// What differs between operating systems. The folders posix and windows each implement this header and
/// Keychain.h. Only the window's question about dark mode is elsewhere, in ui/theme/desktop.
namespace countersign::system {

/// The account that runs this process. The environment has no say, since anyone can set it.
QString accountName();

/// Whether this computer knows an account of that name.
bool hasAccount(const QString &name);

/// Takes those of main(), and gives them with every letter as it was typed.
QStringList arguments(int count, char **values);

/// Call before the process starts. It then gets no more memory than this, and leaves no dump of it.
void limitMemory(QProcess &process, qint64 bytes);

/// Whether a person, and not a pipe or a file, is at the other end.
bool isTerminal(std::FILE *stream);

/// Makes the standard streams carry bytes unchanged, and a console show them as UTF-8.
void useUtf8Streams();

/// Qt's platform plug-in for a program that needs fonts, but has no display.
const char *platformWithoutWindows();

/// Makes a write past a file-size quota fail like a full disk, where it would kill the process.
void reportQuotasAsErrors();

/// Makes a write to a pipe that nobody reads fail, where it would kill the process.
void reportClosedPipesAsErrors();

/// Whether the system's words for a failure are those for a full disk or a spent quota.
bool meansNoRoom(const QString &cause);

/// Whether this account may change the file, or add to the folder.
bool mayWrite(const QString &path);

/// In one step that never replaces a file. QFile::rename() does: if it loses a race, it copies over the
/// winner.
bool renameUnlessThere(const QString &from, const QString &to);

/// Waits until what was written is on the disk.
bool syncFile(QFile &file);

/// Makes a file's new name durable.
void syncFolderOf(const QString &path);

/// Empty for a folder on a local disk. Otherwise the share, or its kind.
QString networkShareOf(const QString &folder);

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
    [[maybe_unused]] void *m_previous = nullptr;
};

} // namespace countersign::system
