#include "core/review/watching/WatchedFolder.h"

#include "core/base/Text.h"

#include <QDir>
#include <QRegularExpression>

namespace countersign::review {

namespace {

/// As browsers, office programs and file transfers name what they have not finished.
bool isUnfinished(const QString &name)
{
    static const QRegularExpression names(
        uR"(^[~.]|~$|\.(?:tmp|temp|part|partial|filepart|crdownload|download|swp|lock|lck|sig)$)"_s,
        QRegularExpression::CaseInsensitiveOption);
    return name.contains(names);
}

} // namespace

Result<WatchedFolder::Look> WatchedFolder::look()
{
    const QDir folder(m_path);
    if (!folder.exists() || !folder.isReadable())
        return fail(ErrorCode::NotFound, Tr::tr("%1 is no folder that can be read.").arg(m_path));
    Look found;
    const QDateTime now = QDateTime::currentDateTimeUtc();
    for (const QFileInfo &file :
         folder.entryInfoList(QDir::Files | QDir::NoSymLinks, QDir::Time | QDir::Reversed)) {
        const Stamp stamp{file.size(), file.lastModified()};
        if (isUnfinished(file.fileName()) || m_given.value(file.filePath()) == stamp)
            continue;
        // A server's clock may be ahead, so a file from the future has settled too.
        if (qAbs(stamp.second.secsTo(now)) < timeToSettle.count()) {
            found.stillWritten << file.filePath();
        } else {
            found.ready << file.filePath();
            m_given.insert(file.filePath(), stamp);
        }
    }
    return found;
}

} // namespace countersign::review
