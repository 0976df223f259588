#pragma once

#include "core/base/Result.h"

#include <QByteArray>

namespace countersign {

/// The whole of a file, or of standard input for "-". Refuses more than `maxBytes` without reading on.
Result<QByteArray> readFile(const QString &path, qint64 maxBytes);

/// Replaces the file in one step, so that a crash or a full disk never leaves half of it.
Result<void> writeFile(const QString &path, const QByteArray &bytes);

/// A compiled-in file, by its path below resources/. A wrong path is a programming error.
QByteArray resource(const QString &path);

} // namespace countersign
