#pragma once

#include "core/base/JsonFwd.h"

#include <QProcess>

#include <memory>

namespace countersign::test {

struct CliResult {
    /// -1 if the process was killed.
    int exitCode = 0;
    QByteArray output;
    QString errors;

    Json json() const;
};

/// The real countersign-cli, on one workspace. A test that uses it depends on that target.
class Cli
{
public:
    explicit Cli(QString workspace) : m_workspace(std::move(workspace)) {}

    /// A write past `largestFile` bytes fails, as it would on a full disk. Zero is no limit.
    std::unique_ptr<QProcess> start(const QStringList &arguments, qint64 largestFile = 0) const;
    CliResult run(const QStringList &arguments, const QByteArray &input = {}) const;

    static QString program();
    static CliResult finish(QProcess &process);

private:
    QString m_workspace;
};

} // namespace countersign::test
