#pragma once

#include "core/base/Result.h"

#include <memory>
#include <optional>

struct evp_pkey_st;

namespace countersign {

/// What a signature is for, so that one made for a file never passes for an event's.
enum class SignedAs { File, Events };

/// An officer's private Ed25519 key. Its signatures have OpenSSH's format, SSHSIG.
class SigningKey
{
public:
    static SigningKey generate();
    /// Empty unless it is an Ed25519 key.
    static std::optional<SigningKey> fromPem(const QByteArray &pem);
    static Result<SigningKey> load(const QString &path);

    /// The secret, as PKCS #8.
    QByteArray toPem() const;
    /// To a new file that only its owner can read.
    Result<void> save(const QString &path) const;

    /// "ssh-ed25519 AAAA…"
    QString publicKey() const;
    /// Signs what has this SHA-256, in hex.
    QByteArray sign(const QString &sha256, SignedAs use) const;

private:
    explicit SigningKey(evp_pkey_st *key);

    std::shared_ptr<evp_pkey_st> m_key;
};

/// The public key that made the signature. Empty if it is none, or is of anything else.
std::optional<QString> signerOf(const QByteArray &signature, const QString &sha256, SignedAs use);

/// "SHA256:…", as `ssh-keygen -l` shows it.
QString keyFingerprint(const QString &publicKey);

/// Where the signature of a file stands.
QString signaturePathOf(const QString &path);

} // namespace countersign
