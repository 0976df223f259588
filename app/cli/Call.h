#pragma once

#include "core/base/JsonFwd.h"
#include "core/base/Text.h"
#include "core/payments/Batch.h"
#include "core/review/Intake.h"

#include <QCommandLineParser>
#include <QFutureWatcher>

namespace countersign::cli {

/// One run of a command: its arguments, its workspace and its output.
class Call
{
public:
    /// The first `nameLength` positional arguments are the command's name.
    Call(const QCommandLineParser &parser, qsizetype nameLength);

    const QStringList &arguments() const { return m_arguments; }
    bool has(const QString &option) const { return m_parser.isSet(option); }
    QString value(const QString &option) const { return m_parser.value(option); }
    Result<QString> required(const QString &option) const;
    /// The argument at `place`, as the number of a batch, a payment or the like.
    Result<qint64> number(int place) const;
    /// Zero if the option is not given.
    Result<qint64> number(const QString &option) const;
    /// The file, with the reading options.
    Result<review::Input> input(const QString &path) const;

    /// Opens it, and creates it on first use. So check the arguments before calling this.
    review::Workspace &workspace();
    /// Creates nothing. One on a server is taken to exist.
    bool workspaceExists();

    /// Runs the event loop until the future is ready. No other loop is running at that point.
    template <typename T>
    T wait(const QFuture<T> &future)
    {
        QFutureWatcher<T> watcher;
        watcher.setFuture(future);
        waitFor(watcher);
        return future.result();
    }

    bool wantsJson() const { return has(u"json"_s); }
    /// Prints one of the two, so that the other is never built.
    Result<void> answer(const std::function<Json()> &json, const std::function<QString()> &text) const;
    Result<void> answer(const Batch &batch) const;
    Result<void> answer(const PaymentRecord &record) const;

private:
    const QString &workspaceAddress();
    void waitFor(QFutureWatcherBase &watcher) const;

    const QCommandLineParser &m_parser;
    QStringList m_arguments;
    std::unique_ptr<review::Workspace> m_workspace;
    QString m_address;
};

/// To standard output.
Result<void> print(const QByteArray &bytes);

/// To standard error, a line each.
void warn(const QStringList &warnings);

} // namespace countersign::cli
