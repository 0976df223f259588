#pragma once

#include "core/base/JsonFwd.h"
#include "core/base/Text.h"
#include "core/payments/Batch.h"
#include "core/payments/Proposal.h"
#include "core/review/sources/Intake.h"

#include <QCommandLineParser>
#include <QFutureWatcher>
#include <qcorofuture.h>

namespace countersign::cli {

/// What a command does to the workspace.
enum class Effect {
    Reads,   ///< It needs only read access, and takes a workspace that is not there for an empty one.
    Changes, ///< It works on what a workspace holds, so there must be one.
    Creates, ///< It may be the first command on a new workspace.
};

/// One run of a command: its arguments, its workspace and its output.
class Call
{
public:
    /// The first `nameLength` positional arguments are the command's name.
    Call(const QCommandLineParser &parser, qsizetype nameLength, Effect effect);

    const QCommandLineParser &parser() const { return m_parser; }
    const QStringList &arguments() const { return m_arguments; }
    bool has(const QString &option) const { return m_parser.isSet(option); }
    QString value(const QString &option) const { return m_parser.value(option); }
    QStringList values(const QString &option) const { return m_parser.values(option); }
    Result<QString> required(const QString &option) const;
    /// The argument at `place`, as the number of a batch, a payment or the like.
    Result<qint64> number(int place) const;
    /// Zero if the option is not given.
    Result<qint64> number(const QString &option) const;
    /// The place of the option's value among `names`. Empty if the option is not given.
    Result<std::optional<int>> choice(const QString &option, const QStringList &names) const;
    /// Null if the option is not given.
    Result<QDate> day(const QString &option) const;
    /// The file, with the reading options.
    Result<review::Input> input(const QString &path) const;

    /// Opens it, and creates it if that is the command's effect. So check the arguments before calling this.
    review::Workspace &workspace();
    /// The same, with this officer's key at hand. A command that writes gets that from workspace() too.
    review::Workspace &workspaceWithKey();
    /// Creates nothing. One on a server is taken to exist.
    bool workspaceExists();
    Result<void> requireWorkspace();
    const QString &workspaceAddress();

    /// From now on a failure has changed something. `remedy` says what is stored, and how to get the output.
    void noteStored(const QString &remedy) { m_remedy = remedy; }
    /// The failure as the user is told of it: as ErrorCode::Undelivered, if the command's step is stored.
    Error inViewOfWhatIsStored(Error failure) const;

    /// Runs the event loop until the future is ready. No other loop is running at that point.
    template <typename T>
    T wait(const QFuture<T> &future)
    {
        QFutureWatcher<T> watcher;
        showProgressOf(watcher);
        watcher.setFuture(future);
        return QCoro::waitFor(resultOf(future));
    }

    bool wantsJson() const { return has(u"json"_s); }
    /// The answer then says that this waits for a second person.
    void noteProposed(const Proposed &proposal);

    /// Prints one of the two, so that the other is never built.
    Result<void> answer(const std::function<Json()> &json, const std::function<QString()> &text) const;
    Result<void> answer(const Batch &batch);
    Result<void> answer(const PaymentRecord &record);
    /// An array, in which each has the ids of its `invoices`.
    Result<Json> jsonOf(const QList<PaymentRecord> &records);

private:
    template <typename T>
    static QCoro::Task<T> resultOf(QFuture<T> future)
    {
        co_return co_await future;
    }
    static void showProgressOf(QFutureWatcherBase &watcher);
    Result<QHash<PaymentId, QList<qint64>>> invoiceIdsOf(const QList<PaymentRecord> &records);

    const QCommandLineParser &m_parser;
    QStringList m_arguments;
    std::unique_ptr<review::Workspace> m_workspace;
    QString m_address;
    Effect m_effect;
    QString m_remedy;
    Proposed m_proposed;
    /// Why a command that changes a workspace has none.
    std::optional<Error> m_absence;
};

/// To standard output. A terminal gets nothing that it would act on.
Result<void> print(const QByteArray &bytes);
Result<void> printJson(const QByteArray &json);
/// For output that is too large to hold.
Result<void> printFile(const QString &path);

/// To standard error, a line each.
void warn(const QStringList &warnings);

} // namespace countersign::cli
