#pragma once

#include <QCommandLineOption>

namespace countersign::cli {

/// The last of each option's names is the one by which commands list it.
const QList<QCommandLineOption> &allOptions();

QStringList commonOptions();
QStringList readingOptions();
QStringList modelOptions();

/// "--json" or "-o".
QString dashed(const QString &name);

} // namespace countersign::cli
