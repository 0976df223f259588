#include "core/base/System.h"

#include "core/base/BinaryStreams.h"
#include "core/base/Text.h"

#include <QDir>
#include <QFile>
#include <QProcess>
#include <qt_windows.h>

#include <shellapi.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstring>
#include <span>

namespace countersign::system {
namespace {

using Handle = std::unique_ptr<void, decltype(&CloseHandle)>;
using Name = std::array<wchar_t, 512>;

#ifdef __MINGW32__
/// As a thread ends, MinGW frees its thread_local values before it runs their destructors. Qt keeps such a
/// value for patterns that it compiles to machine code, and crashes. Interpreting them costs no time that can
/// be measured.
[[gnu::constructor(101)]] void interpretPatterns()
{
    qputenv("QT_ENABLE_REGEXP_JIT", "0");
}
#endif

/// With the prefix that lifts the limit of 260 characters.
std::wstring nativePathOf(const QString &path)
{
    const QString full = QDir::toNativeSeparators(QFileInfo(path).absoluteFilePath());
    return (full.startsWith(uR"(\\)") ? uR"(\\?\UNC)"_s + full.sliced(1) : uR"(\\?\)"_s + full)
        .toStdWString();
}

/// Of a file or a folder, without standing in anybody's way. Null if it is denied.
Handle openToWrite(const QString &path)
{
    HANDLE handle = CreateFileW(nativePathOf(path).c_str(), FILE_WRITE_DATA,
                                FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, nullptr,
                                OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS, nullptr);
    return {handle == INVALID_HANDLE_VALUE ? nullptr : handle, CloseHandle};
}

HANDLE handleOf(int descriptor)
{
    return reinterpret_cast<HANDLE>(_get_osfhandle(descriptor)); // NOLINT(*-no-int-to-ptr): as Windows has it
}

/// As the account's record spells it. Empty for a group, or for what is unknown.
QString userNameOf(PSID id)
{
    Name name{};
    Name domain{};
    DWORD nameSize = name.size();
    DWORD domainSize = domain.size();
    SID_NAME_USE use{};
    const bool isKnown =
        LookupAccountSidW(nullptr, id, name.data(), &nameSize, domain.data(), &domainSize, &use) != 0;
    return isKnown && use == SidTypeUser ? QString::fromWCharArray(name.data()) : QString();
}

} // namespace

QString accountName()
{
    // GetUserName gives the name as it was typed to log on, so that one person could be "anna" and "Anna".
    alignas(TOKEN_USER) std::array<char, sizeof(TOKEN_USER) + SECURITY_MAX_SID_SIZE> user{};
    HANDLE token = nullptr;
    OpenProcessToken(GetCurrentProcess(), TOKEN_QUERY, &token);
    const Handle owner(token, CloseHandle);
    if (DWORD size = 0; GetTokenInformation(token, TokenUser, user.data(), user.size(), &size)) {
        if (QString name = userNameOf(reinterpret_cast<TOKEN_USER *>(user.data())->User.Sid); !name.isEmpty())
            return name;
    }
    // A service's account, which is no user.
    Name name{};
    DWORD size = name.size();
    GetUserNameW(name.data(), &size);
    return QString::fromWCharArray(name.data()).toLower();
}

bool hasAccount(const QString &name)
{
    alignas(SID) std::array<char, SECURITY_MAX_SID_SIZE> id{};
    Name domain{};
    DWORD idSize = id.size();
    DWORD domainSize = domain.size();
    SID_NAME_USE use{};
    return !name.isEmpty() &&
           LookupAccountNameW(nullptr, name.toStdWString().c_str(), id.data(), &idSize, domain.data(),
                              &domainSize, &use) &&
           userNameOf(id.data()) == name;
}

QStringList arguments(int /*count*/, char ** /*values*/)
{
    // Those of main() went through a code page, which turns some letters into quotation marks.
    int count = 0;
    wchar_t **values = CommandLineToArgvW(GetCommandLineW(), &count);
    QStringList all;
    for (const wchar_t *value : std::span(values, count))
        all << QString::fromWCharArray(value);
    LocalFree(static_cast<void *>(values));
    return all;
}

void limitMemory(QProcess &process, qint64 bytes)
{
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
    limits.BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_PROCESS_MEMORY |
                                              JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE |
                                              JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION;
    limits.ProcessMemoryLimit = SIZE_T(bytes);
    const std::shared_ptr<void> job(CreateJobObjectW(nullptr, nullptr), CloseHandle);
    const bool hasLimits =
        SetInformationJobObject(job.get(), JobObjectExtendedLimitInformation, &limits, sizeof limits) != 0;
    // The process has been given nothing to read by then. The job lasts as long as this connection.
    QObject::connect(&process, &QProcess::started, &process, [&process, job, hasLimits] {
        const Handle child(
            OpenProcess(PROCESS_SET_QUOTA | PROCESS_TERMINATE, FALSE, DWORD(process.processId())),
            CloseHandle);
        if (!hasLimits || !AssignProcessToJobObject(job.get(), child.get()))
            process.kill();
    });
}

bool isTerminal(std::FILE *stream)
{
    // _isatty() would take NUL for one.
    DWORD mode = 0;
    return GetConsoleMode(handleOf(_fileno(stream)), &mode) != 0;
}

void useUtf8Streams()
{
    useBinaryStreams();
    // The code page is the console's, and would outlast this program.
    static const UINT before = GetConsoleOutputCP();
    if (SetConsoleOutputCP(CP_UTF8))
        std::atexit([] { SetConsoleOutputCP(before); });
    // The line of progress erases itself with an escape sequence.
    if (DWORD mode = 0; GetConsoleMode(handleOf(_fileno(stderr)), &mode))
        SetConsoleMode(handleOf(_fileno(stderr)), mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
}

const char *platformWithoutWindows()
{
    // The offscreen one knows none of the system's fonts here, and this one needs no desktop to be seen.
    return "windows";
}

// Windows ends no process for either.
void reportQuotasAsErrors() {}
void reportClosedPipesAsErrors() {}

bool meansNoRoom(const QString &cause)
{
    // MinGW lacks the name ERROR_DISK_QUOTA_EXCEEDED.
    constexpr int quotaExceeded = 1295;
    const std::array<int, 3> codes{ERROR_DISK_FULL, ERROR_HANDLE_DISK_FULL, quotaExceeded};
    return cause.contains(QString::fromLocal8Bit(std::strerror(ENOSPC))) ||
           std::ranges::any_of(codes, [&](int code) { return cause.contains(qt_error_string(code)); });
}

bool mayWrite(const QString &path)
{
    // QFileInfo looks only at the read-only mark, and not at the rights.
    return openToWrite(path) != nullptr || GetLastError() == ERROR_SHARING_VIOLATION;
}

bool renameUnlessThere(const QString &from, const QString &to)
{
    return MoveFileExW(nativePathOf(from).c_str(), nativePathOf(to).c_str(), MOVEFILE_WRITE_THROUGH) != 0;
}

bool syncFile(QFile &file)
{
    return file.flush() && FlushFileBuffers(handleOf(file.handle()));
}

void syncFolderOf(const QString &path)
{
    if (const Handle folder = openToWrite(QFileInfo(path).absolutePath()))
        FlushFileBuffers(folder.get());
}

QString networkShareOf(const QString &folder)
{
    // A share reports the file system behind it, such as NTFS, so the kind of drive has to tell.
    const QString path = QDir::toNativeSeparators(QFileInfo(folder).absoluteFilePath());
    if (path.startsWith(uR"(\\)"))
        return path.section(u'\\', 0, 3);
    const QString drive = path.left(3);
    return GetDriveTypeW(drive.toStdWString().c_str()) == DRIVE_REMOTE ? drive : QString();
}

// Qt leaves the C library in its plain locale on Windows.
PlainLocale::PlainLocale() = default;
PlainLocale::~PlainLocale() {}

} // namespace countersign::system
