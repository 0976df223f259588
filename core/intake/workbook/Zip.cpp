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
