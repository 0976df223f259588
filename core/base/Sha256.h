#pragma once

#include <QByteArrayView>
#include <QString>

#include <memory>

struct evp_md_ctx_st;

namespace countersign {

/// OpenSSL's SHA-256, which is ten times as fast as QCryptographicHash's.
class Sha256
{
public:
    Sha256();

    void add(QByteArrayView bytes);
    /// The digest in lower-case hex. The object then starts afresh.
    QString finish();

    static QString of(QByteArrayView bytes);
    /// HMAC, in hex.
    static QString keyed(QByteArrayView key, QByteArrayView bytes);

private:
    std::unique_ptr<evp_md_ctx_st, void (*)(evp_md_ctx_st *)> m_context;
};

} // namespace countersign
