#include "core/base/Sha256.h"
#include "core/base/PerThread.h"

#include <openssl/crypto.h>
#include <openssl/evp.h>
#include <openssl/hmac.h>
#include <openssl/sha.h>

namespace countersign {
namespace {

// A pool's thread can still be ending while the process exits, so OpenSSL must not be torn down then.
[[maybe_unused]] const bool isInitialised = OPENSSL_init_crypto(OPENSSL_INIT_NO_ATEXIT, nullptr) == 1;

void require(bool succeeded)
{
    if (!succeeded)
        qFatal("OpenSSL cannot compute SHA-256.");
}

void restart(EVP_MD_CTX *context)
{
    static const EVP_MD *const algorithm = EVP_MD_fetch(nullptr, "SHA256", nullptr);
    require(context != nullptr && EVP_DigestInit_ex(context, algorithm, nullptr) == 1);
}

} // namespace

Sha256::Sha256() : m_context(EVP_MD_CTX_new(), EVP_MD_CTX_free)
{
    restart(m_context.get());
}

void Sha256::add(QByteArrayView bytes)
{
    require(EVP_DigestUpdate(m_context.get(), bytes.data(), size_t(bytes.size())) == 1);
}

QString Sha256::finish()
{
    QByteArray digest(SHA256_DIGEST_LENGTH, Qt::Uninitialized);
    require(EVP_DigestFinal_ex(m_context.get(), reinterpret_cast<uchar *>(digest.data()), nullptr) == 1);
    restart(m_context.get());
    return QString::fromLatin1(digest.toHex());
}

QString Sha256::of(QByteArrayView bytes)
{
    Sha256 &hash = perThread([] { return Sha256(); });
    hash.add(bytes);
    return hash.finish();
}

QString Sha256::keyed(QByteArrayView key, QByteArrayView bytes)
{
    QByteArray digest(SHA256_DIGEST_LENGTH, Qt::Uninitialized);
    require(HMAC(EVP_sha256(), key.data(), int(key.size()), reinterpret_cast<const uchar *>(bytes.data()),
                 size_t(bytes.size()), reinterpret_cast<uchar *>(digest.data()), nullptr) != nullptr);
    return QString::fromLatin1(digest.toHex());
}

} // namespace countersign
