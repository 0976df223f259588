#include "core/intake/workbook/Zip.h"

#include "core/base/Text.h"
#include "core/intake/common/Limits.h"

#include <zip.h>

namespace countersign::intake {

Result<Zip> Zip::open(const QByteArray &bytes, std::stop_token stop)
{
    Zip result;
    result.m_bytes = bytes;
    result.m_stop = std::move(stop);
    zip_source_t *source = zip_source_buffer_create(result.m_bytes.constData(), bytes.size(), 0, nullptr);
    zip_t *archive = source ? zip_open_from_source(source, ZIP_RDONLY, nullptr) : nullptr;
    if (!archive) {
        zip_source_free(source);
        return fail(ErrorCode::Unreadable,
                    Tr::tr("The workbook is damaged or cut short: it cannot be unzipped."));
    }
    result.m_archive.reset(archive, zip_discard);
    return result;
}

Result<QByteArray> Zip::pack(const QList<std::pair<QByteArray, QByteArray>> &parts, const QDateTime &time)
{
    const std::unique_ptr<zip_source_t, void (*)(zip_source_t *)> buffer(
        zip_source_buffer_create(nullptr, 0, 0, nullptr), zip_source_free);
    zip_t *archive = zip_open_from_source(buffer.get(), ZIP_TRUNCATE, nullptr);
    bool isPacked = archive != nullptr;
    if (isPacked)
        zip_source_keep(buffer.get());
    for (const auto &[name, bytes] : parts) {
        const zip_int64_t index =
            isPacked ? zip_file_add(archive, name.constData(),
                                    zip_source_buffer(archive, bytes.constData(), bytes.size(), 0), 0)
                     : -1;
        isPacked =
            index >= 0 &&
            zip_set_file_compression(archive, index, index == 0 ? ZIP_CM_STORE : ZIP_CM_DEFLATE, 0) == 0 &&
            zip_file_set_mtime(archive, index, time.toSecsSinceEpoch(), 0) == 0;
    }
    zip_stat_t status{};
    if (!isPacked || zip_close(archive) != 0) {
        zip_discard(archive);
    } else if (zip_source_stat(buffer.get(), &status) == 0 && zip_source_open(buffer.get()) == 0) {
        QByteArray packed(qsizetype(status.size), Qt::Uninitialized);
        if (zip_source_read(buffer.get(), packed.data(), status.size) == packed.size())
            return packed;
    }
    return fail(ErrorCode::Storage, Tr::tr("The workbook cannot be zipped."));
}

bool Zip::has(const QString &path) const
{
    return zip_name_locate(m_archive.get(), path.toUtf8().constData(), ZIP_FL_NOCASE) >= 0;
}

Result<void> Zip::readXml(const QString &path, const std::function<Result<void>(XmlStream &)> &read)
{
    zip_stat_t status{};
    const bool found = zip_stat(m_archive.get(), path.toUtf8().constData(), ZIP_FL_NOCASE, &status) == 0;
    const std::unique_ptr<zip_file_t, int (*)(zip_file_t *)> file(
        found ? zip_fopen_index(m_archive.get(), status.index, 0) : nullptr, zip_fclose);
    if (!file)
        return fail(ErrorCode::Unreadable,
                    Tr::tr("The workbook is damaged: its part %1 cannot be opened.").arg(path));
    if (status.size > valueOf(Limit::UnzippedBytes) - m_unzipped)
        return pastLimit(Limit::UnzippedBytes);
    m_unzipped += status.size;

    // The stated size may be a lie.
    auto left = qint64(status.size);
    XmlStream xml(
        [&](char *data, qint64 size) -> qint64 {
            const qint64 count = zip_fread(file.get(), data, size);
            left -= count;
            return left < 0 ? -1 : count;
        },
        m_stop);
    if (xml.nextChild(0))
        CS_TRY(read(xml));
    // The checksum is verified only at the end.
    while (xml.next()) {
    }
    return xml.outcome();
}

} // namespace countersign::intake
