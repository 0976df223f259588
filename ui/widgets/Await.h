#pragma once

#include <QFutureWatcher>
#include <QPointer>

namespace countersign::ui {

/// Calls `done` with the future's result on the owner's thread, unless the owner is gone by then.
template <typename T, typename Done>
QFutureWatcherBase *await(QObject *owner, const QFuture<T> &future, Done done)
{
    auto *watcher = new QFutureWatcher<T>(owner);
    QObject::connect(watcher, &QFutureWatcherBase::finished, owner, [watcher, done = std::move(done)] {
        watcher->deleteLater();
        if (!watcher->isCanceled())
            done(watcher->result());
    });
    watcher->setFuture(future);
    return watcher;
}

/// For a question that is asked again and again: only the answer to the last asking is delivered.
class Latest
{
public:
    template <typename T, typename Done>
    void await(QObject *owner, const QFuture<T> &future, Done done)
    {
        discard();
        m_watcher = ui::await(owner, future, std::move(done));
    }

    void discard()
    {
        if (!m_watcher)
            return;
        m_watcher->disconnect();
        m_watcher->deleteLater();
        m_watcher.clear();
    }

private:
    QPointer<QFutureWatcherBase> m_watcher;
};

} // namespace countersign::ui
