#pragma once

#include "core/base/Result.h"

#include <QDateTime>
#include <QHash>
#include <QStringList>

#include <chrono>

namespace countersign::review {

/// Tells which files have arrived in a folder, and are whole.
class WatchedFolder
{
public:
    /// A file that has not changed for so long is taken to be whole.
    static constexpr std::chrono::seconds timeToSettle{10};
    static constexpr std::chrono::seconds timeBetweenLooks{2};

    struct Look {
        /// Oldest first, so that a run comes before its statement.
        QStringList ready;
        QStringList stillWritten;
    };

    explicit WatchedFolder(QString path) : m_path(std::move(path)) {}

    const QString &path() const { return m_path; }
    /// A file is ready once, and again only after it has changed.
    Result<Look> look();
    /// For one that could not be taken for a passing reason.
    void tryAgain(const QString &file) { m_given.remove(file); }

private:
    using Stamp = std::pair<qint64, QDateTime>;

    QString m_path;
    QHash<QString, Stamp> m_given;
};

} // namespace countersign::review
