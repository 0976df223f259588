#pragma once

#include "ui/widgets/Await.h"
#include "ui/widgets/Parts.h"

#include <stop_token>

namespace countersign::ui {

/// Shows long work with its progress and a Cancel button. Work that is over at once is never shown.
/// Destroying it asks all of its work to stop.
class Jobs : public QWidget
{
    Q_OBJECT

public:
    explicit Jobs(QWidget *parent = nullptr);

    /// `start` returns a future. If it takes a stop token, the job can be cancelled.
    template <typename Start, typename Done>
    void run(const QString &title, Start start, Done done)
    {
        if constexpr (std::is_invocable_v<Start, std::stop_token>) {
            const std::stop_source stop;
            follow(title, await(this, start(stop.get_token()), std::move(done)), stop);
        } else {
            follow(title, await(this, start(), std::move(done)), std::stop_source(std::nostopstate));
        }
    }

private:
    void follow(const QString &title, QFutureWatcherBase *watcher, const std::stop_source &stop);
};

} // namespace countersign::ui
