#pragma once

#include "core/intake/common/XmlStream.h"

#include <memory>

#include <QDateTime>

struct zip;

namespace countersign::intake {

/// A zip archive of XML parts, read in place.
class Zip
{
public:
    static Result<Zip> open(const QByteArray &bytes, std::stop_token stop);

    /// An archive of these names and contents. The first is stored as it is, as OpenDocument wants.
    static Result<QByteArray> pack(const QList<std::pair<QByteArray, QByteArray>> &parts,
                                   const QDateTime &time);

    bool has(const QString &path) const;
    /// Hands the part to `read`. Fails before unzipping it if all parts so far pass the limit.
    Result<void> readXml(const QString &path, const std::function<Result<void>(XmlStream &)> &read);

private:
    QByteArray m_bytes;
    std::stop_token m_stop;
    std::shared_ptr<zip> m_archive;
    quint64 m_unzipped = 0;
};

} // namespace countersign::intake
