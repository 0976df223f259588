#include "core/base/System.h"

#include "core/base/Text.h"

#include <algorithm>
#include <array>
#include <cerrno>
#include <clocale>
#include <csignal>
#include <cstring>
#include <span>

#include <fcntl.h>
#include <pwd.h>
#include <sys/resource.h>
#include <unistd.h>

#include <QFile>
#include <QFileInfo>
#include <QProcess>
#include <QStorageInfo>

namespace countersign::system {

QString accountName()
{
    passwd entry{};
    passwd *found = nullptr;
    std::array<char, 16384> buffer{};
    getpwuid_r(geteuid(), &entry, buffer.data(), buffer.size(), &found);
    return found != nullptr ? QString::fromLocal8Bit(found->pw_name) : u"uid %1"_s.arg(geteuid());
}

bool hasAccount(const QString &name)
{
    passwd entry{};
    passwd *found = nullptr;
    std::array<char, 16384> buffer{};
    getpwnam_r(name.toLocal8Bit().constData(), &entry, buffer.data(), buffer.size(), &found);
    return found != nullptr;
}

QStringList arguments(int count, char **values)
{
    QStringList all;
    for (const char *value : std::span(values, count))
        all << QString::fromLocal8Bit(value);
    return all;
}

void limitMemory(QProcess &process, qint64 bytes)
{
    process.setChildProcessModifier([bytes] {
        const rlimit memory{rlim_t(bytes), rlim_t(bytes)};
        const rlimit none{0, 0};
        setrlimit(RLIMIT_AS, &memory);
        setrlimit(RLIMIT_CORE, &none);
    });
}

bool isTerminal(std::FILE *stream)
{
    return isatty(fileno(stream)) != 0;
}

void useUtf8Streams() {}

const char *platformWithoutWindows()
{
    return "offscreen";
}

void reportQuotasAsErrors()
{
    std::signal(SIGXFSZ, SIG_IGN);
}

void reportClosedPipesAsErrors()
{
    std::signal(SIGPIPE, SIG_IGN);
}

bool meansNoRoom(const QString &cause)
{
    return std::ranges::any_of(std::array{ENOSPC, EDQUOT, EFBIG}, [&](int code) {
        return cause.contains(qt_error_string(code)) ||
               cause.contains(QString::fromLocal8Bit(std::strerror(code)));
    });
}

bool mayWrite(const QString &path)
{
    return QFileInfo(path).isWritable();
}

bool renameUnlessThere(const QString &from, const QString &to)
{
    const QByteArray source = QFile::encodeName(from);
    const QByteArray target = QFile::encodeName(to);
    // Some file systems have only the one, and some only the other.
#ifdef RENAME_NOREPLACE
    if (renameat2(AT_FDCWD, source.constData(), AT_FDCWD, target.constData(), RENAME_NOREPLACE) == 0)
        return true;
#endif
    return link(source.constData(), target.constData()) == 0 && unlink(source.constData()) == 0;
}

bool syncFile(QFile &file)
{
    return file.flush() && fsync(file.handle()) == 0;
}

void syncFolderOf(const QString &path)
{
    const int folder =
        open(QFile::encodeName(QFileInfo(path).absolutePath()).constData(), O_RDONLY | O_CLOEXEC);
    if (folder < 0)
        return;
    fsync(folder);
    close(folder);
}

QString networkShareOf(const QString &folder)
{
    const QByteArray type = QStorageInfo(folder).fileSystemType();
    return isNetworkFileSystem(type) ? QString::fromLatin1(type) : QString();
}

PlainLocale::PlainLocale() : m_previous(uselocale(newlocale(LC_ALL_MASK, "C", nullptr))) {}

PlainLocale::~PlainLocale()
{
    freelocale(uselocale(static_cast<locale_t>(m_previous)));
}

} // namespace countersign::system
