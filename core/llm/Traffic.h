#pragma once

#include "core/llm/Failure.h"
#include "core/llm/providers/Provider.h"

#include <QPromise>
#include <QTimer>
#include <list>
#include <qcorotask.h>
#include <stop_token>

namespace countersign::llm {

/// All requests to one model wait here for their turn. More go at once while the server keeps up, and fewer
/// when it does not. A rate limit pauses them all. It belongs to the thread that made it.
class Traffic
{
public:
    using Duration = std::chrono::milliseconds;

    explicit Traffic(const Endpoint &endpoint);

    /// The most that it would ever let go at once.
    static int widest(const Endpoint &endpoint);

    /// True once the request may go, and must then leave(). False if the work is stopped, or the model is
    /// down.
    QCoro::Task<bool> enter(bool isUnderWay, std::stop_token stop);
    void leave();

    void noteReply(Duration taken);
    void noteStrain();
    /// Takes note of a rate limit on a request that went when there had been `pausesBefore` pauses. False if
    /// the limit lets nothing through, however long one waits.
    bool pause(std::optional<Duration> named, int pausesBefore);

    int replies() const { return m_replies; }
    int pauses() const { return m_pauses; }

    /// No request goes any more. Unless that `isFinal`, a reply to one that is under way undoes it.
    void close(const Failure &why, bool isFinal);
    const std::optional<Failure> &whyClosed() const { return m_whyClosed; }

private:
    void admit();

    int m_widest;
    double m_width;
    Duration m_timeout;
    /// Until the first sign of strain, the width doubles with each round of replies.
    bool m_wasStrained = false;
    bool m_isClosedForGood = false;
    int m_underWay = 0;
    int m_replies = 0;
    int m_pauses = 0;
    /// The pauses since the last reply, and how long they took.
    int m_barrenPauses = 0;
    Duration m_barrenTime{0};
    std::optional<Failure> m_whyClosed;
    std::list<QPromise<bool>> m_waiting;
    QTimer m_pause;
};

/// Half a second, doubling, less up to a quarter so that clients fall out of step.
Traffic::Duration backoff(int retry);

} // namespace countersign::llm
