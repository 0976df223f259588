#include "core/base/SigningKey.h"

#include "core/base/Files.h"
#include "core/base/Sha256.h"
#include "core/base/System.h"
#include "core/base/Text.h"

#include <QDataStream>
#include <QFile>

#include <openssl/evp.h>
#include <openssl/pem.h>

namespace countersign {
namespace {

constexpr QByteArrayView sshMagic = "SSHSIG";
constexpr QByteArrayView sshVersion{"\0\0\0\1", 4};
constexpr QByteArrayView sshKeyType = "ssh-ed25519";
constexpr QByteArrayView sshHashName = "sha256";
constexpr QByteArrayView armourStart = "-----BEGIN SSH SIGNATURE-----";
constexpr QByteArrayView armourEnd = "-----END SSH SIGNATURE-----";
constexpr qsizetype armourWidth = 70;
constexpr size_t publicKeyBytes = 32;
constexpr size_t signatureBytes = 64;

using Digester = std::unique_ptr<EVP_MD_CTX, decltype(&EVP_MD_CTX_free)>;
using MemoryStream = std::unique_ptr<BIO, decltype(&BIO_free)>;

void requireEd25519(bool succeeded)
{
    if (!succeeded)
        qFatal("OpenSSL cannot sign with Ed25519.");
}

const uchar *unsignedBytes(const QByteArray &bytes)
{
    return reinterpret_cast<const uchar *>(bytes.constData());
}

/// Each has its length before it, in four bytes.
QByteArray sshStrings(std::initializer_list<QByteArrayView> strings)
{
    QByteArray bytes;
    QDataStream stream(&bytes, QIODevice::WriteOnly);
    for (const QByteArrayView one : strings)
        stream.writeBytes(one.data(), uint(one.size()));
    return bytes;
}

QByteArrayView namespaceOf(SignedAs use)
{
    return use == SignedAs::File ? "countersign" : "countersign-events";
}

QByteArray signedMessage(const QString &sha256, SignedAs use)
{
    return sshMagic.toByteArray() +
           sshStrings({namespaceOf(use), "", sshHashName, QByteArray::fromHex(sha256.toLatin1())});
}

QByteArray signatureBlob(QByteArrayView key, QByteArrayView signature, SignedAs use)
{
    return sshMagic.toByteArray().append(sshVersion) +
           sshStrings({sshStrings({sshKeyType, key}), namespaceOf(use), "", sshHashName,
                       sshStrings({sshKeyType, signature})});
}

QByteArray rawPublicKey(EVP_PKEY *key)
{
    QByteArray bytes(publicKeyBytes, Qt::Uninitialized);
    size_t size = publicKeyBytes;
    requireEd25519(EVP_PKEY_get_raw_public_key(key, reinterpret_cast<uchar *>(bytes.data()), &size) == 1);
    return bytes;
}

QString publicKeyText(QByteArrayView raw)
{
    return QString::fromLatin1(sshKeyType.toByteArray() + ' ' + sshStrings({sshKeyType, raw}).toBase64());
}

} // namespace

SigningKey::SigningKey(EVP_PKEY *key) : m_key(key, EVP_PKEY_free) {}

SigningKey SigningKey::generate()
{
    EVP_PKEY *key = EVP_PKEY_Q_keygen(nullptr, nullptr, "ED25519");
    requireEd25519(key != nullptr);
    return SigningKey(key);
}

std::optional<SigningKey> SigningKey::fromPem(const QByteArray &pem)
{
    const MemoryStream stream(BIO_new_mem_buf(pem.constData(), int(pem.size())), BIO_free);
    // With an empty passphrase, so that OpenSSL asks no terminal for one.
    const SigningKey key(PEM_read_bio_PrivateKey(stream.get(), nullptr, nullptr, std::string().data()));
    return key.m_key && EVP_PKEY_get_id(key.m_key.get()) == EVP_PKEY_ED25519 ? std::optional(key)
                                                                             : std::nullopt;
}

Result<SigningKey> SigningKey::load(const QString &path)
{
    constexpr qint64 largestKeyFile = 16 << 10;
    CS_LET(pem, readFile(path, largestKeyFile));
    if (const std::optional<SigningKey> key = fromPem(pem))
        return *key;
    return fail(ErrorCode::Unreadable, Tr::tr("%1 is not a signing key that Countersign made.").arg(path));
}

QByteArray SigningKey::toPem() const
{
    const MemoryStream stream(BIO_new(BIO_s_mem()), BIO_free);
    requireEd25519(
        PEM_write_bio_PrivateKey(stream.get(), m_key.get(), nullptr, nullptr, 0, nullptr, nullptr) == 1);
    char *pem = nullptr;
    const long size = BIO_get_mem_data(stream.get(), &pem);
    return {pem, size};
}

Result<void> SigningKey::save(const QString &path) const
{
    QFile file(path);
    if (file.exists())
        return fail(ErrorCode::Refused, Tr::tr("%1 exists, and a key replaces no file.").arg(path));
    if (!file.open(QIODevice::WriteOnly | QIODevice::NewOnly, QFile::ReadOwner | QFile::WriteOwner))
        return cannotWrite(path, file.errorString());
    if (const QByteArray pem = toPem(); file.write(pem) != pem.size() || !system::syncFile(file)) {
        const QString cause = file.errorString();
        file.remove();
        return cannotWrite(path, cause);
    }
    system::syncFolderOf(path);
    return {};
}

QString SigningKey::publicKey() const
{
    return publicKeyText(rawPublicKey(m_key.get()));
}

QByteArray SigningKey::sign(const QString &sha256, SignedAs use) const
{
    const QByteArray message = signedMessage(sha256, use);
    const Digester digester(EVP_MD_CTX_new(), EVP_MD_CTX_free);
    QByteArray signature(signatureBytes, Qt::Uninitialized);
    size_t size = signatureBytes;
    requireEd25519(EVP_DigestSignInit(digester.get(), nullptr, nullptr, nullptr, m_key.get()) == 1 &&
                   EVP_DigestSign(digester.get(), reinterpret_cast<uchar *>(signature.data()), &size,
                                  unsignedBytes(message), size_t(message.size())) == 1);
    const QByteArray text = signatureBlob(rawPublicKey(m_key.get()), signature, use).toBase64();
    QByteArray armoured = armourStart.toByteArray() + '\n';
    for (qsizetype start = 0; start < text.size(); start += armourWidth)
        armoured += text.mid(start, armourWidth) + '\n';
    return armoured.append(armourEnd).append('\n');
}

std::optional<QString> signerOf(const QByteArray &signature, const QString &sha256, SignedAs use)
{
    const QByteArray armoured = signature.trimmed();
    if (armoured.size() < armourStart.size() + armourEnd.size() || !armoured.startsWith(armourStart) ||
        !armoured.endsWith(armourEnd))
        return std::nullopt;
    const QByteArray blob =
        QByteArray::fromBase64(armoured.sliced(armourStart.size()).chopped(armourEnd.size()));
    // All but the key and the signature proper is fixed, so they stand at known places.
    const qsizetype keyStart = sshMagic.size() + sshVersion.size() + sshStrings({"", sshKeyType, ""}).size();
    const QByteArray raw = blob.mid(keyStart, publicKeyBytes);
    const QByteArray proper = blob.right(signatureBytes);
    if (blob != signatureBlob(raw, proper, use))
        return std::nullopt;

    const std::shared_ptr<EVP_PKEY> key(
        EVP_PKEY_new_raw_public_key(EVP_PKEY_ED25519, nullptr, unsignedBytes(raw), size_t(raw.size())),
        EVP_PKEY_free);
    const Digester digester(EVP_MD_CTX_new(), EVP_MD_CTX_free);
    const QByteArray message = signedMessage(sha256, use);
    if (!key || EVP_DigestVerifyInit(digester.get(), nullptr, nullptr, nullptr, key.get()) != 1 ||
        EVP_DigestVerify(digester.get(), unsignedBytes(proper), size_t(proper.size()), unsignedBytes(message),
                         size_t(message.size())) != 1)
        return std::nullopt;
    return publicKeyText(raw);
}

QString keyFingerprint(const QString &publicKey)
{
    const QString sha256 = Sha256::of(QByteArray::fromBase64(publicKey.section(u' ', 1, 1).toLatin1()));
    return "SHA256:"_L1 +
           QString::fromLatin1(
               QByteArray::fromHex(sha256.toLatin1()).toBase64(QByteArray::OmitTrailingEquals));
}

QString signaturePathOf(const QString &path)
{
    return path + ".sig"_L1;
}

} // namespace countersign
