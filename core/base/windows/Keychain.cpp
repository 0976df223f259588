#include "core/base/Keychain.h"

#include <qt_windows.h>

#include <wincred.h>

namespace countersign::keychain {
namespace {

std::wstring targetOf(const QString &entry)
{
    // The Credential Manager ignores case, but the roles "Anna" and "anna" of a server are two.
    QString target = service + u'/';
    for (const QChar letter : entry) {
        if (letter.isUpper() || letter == u'^')
            target += u'^';
        target += letter;
    }
    return target.toStdWString();
}

} // namespace

QCoro::Task<Answer> read(QString entry)
{
    CREDENTIALW *credential = nullptr;
    const std::wstring target = targetOf(entry);
    if (!CredReadW(target.c_str(), CRED_TYPE_GENERIC, 0, &credential))
        co_return Answer{GetLastError() == ERROR_NOT_FOUND ? Answer::NoEntry : Answer::Unavailable};
    const QString secret = QString::fromUtf8(reinterpret_cast<const char *>(credential->CredentialBlob),
                                             credential->CredentialBlobSize);
    CredFree(credential);
    co_return Answer{Answer::Found, secret};
}

QCoro::Task<bool> write(QString entry, QString secret)
{
    std::wstring target = targetOf(entry);
    std::wstring user = entry.toStdWString();
    QByteArray bytes = secret.toUtf8();
    CREDENTIALW credential{};
    credential.Type = CRED_TYPE_GENERIC;
    credential.TargetName = target.data();
    credential.UserName = user.data();
    credential.CredentialBlobSize = DWORD(bytes.size());
    credential.CredentialBlob = reinterpret_cast<BYTE *>(bytes.data());
    // For this user on this computer. A roaming profile would carry a signing key to a server.
    credential.Persist = CRED_PERSIST_LOCAL_MACHINE;
    co_return CredWriteW(&credential, 0) != 0;
}

QCoro::Task<> remove(QString entry)
{
    CredDeleteW(targetOf(entry).c_str(), CRED_TYPE_GENERIC, 0);
    co_return;
}

} // namespace countersign::keychain
