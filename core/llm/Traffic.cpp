#include "core/llm/Traffic.h"

#include <QRandomGenerator>
#include <qcorofuture.h>

namespace countersign::llm {
namespace {

constexpr int firstWidth = 8;
constexpr int widestByItself = 64;
/// More at once would bring replies that take this share of the timeout too near it.
constexpr int promptShareOfTimeout = 4;
/// A server that names a wait and then refuses all the same is soon given up. Without a word from it, the
/// pauses must outlast a limit by the minute.
constexpr int mostBarrenNamedPauses = 4;
constexpr int mostBarrenPauses = 8;
constexpr int leastBarrenPauses = 2;
constexpr std::chrono::seconds longestPause{120};

} // namespace

Traffic::Traffic(const Endpoint &endpoint)
    : m_widest(widest(endpoint)),
      m_width(endpoint.parallelRequests > 0 ? m_widest : std::min(m_widest, firstWidth)),
      m_timeout(endpoint.timeout)
{
    m_pause.setSingleShot(true);
    m_pause.setTimerType(Qt::PreciseTimer);
    m_pause.callOnTimeout([this] { admit(); });
}

int Traffic::widest(const Endpoint &endpoint)
{
    if (endpoint.parallelRequests > 0)
        return endpoint.parallelRequests;
    // A local server queues what it cannot run at once, and the wait would count against the timeout.
    return presetOf(endpoint.provider).local ? 1 : widestByItself;
}

QCoro::Task<bool> Traffic::enter(bool isUnderWay, std::stop_token stop)
{
    // A conversation that has begun goes first, so that an interrupted run has finished ones to keep.
    QPromise<bool> &turn = *m_waiting.emplace(isUnderWay ? m_waiting.begin() : m_waiting.end());
    turn.start();
    const QFuture<bool> pending = turn.future();
    const auto turnAllAway = [this] { close(Failure::cancellation(), true); };
    // The stop may come from any thread.
    const std::stop_callback onStop(stop, [this, turnAllAway] {
        QMetaObject::invokeMethod(&m_pause, turnAllAway, Qt::QueuedConnection);
    });
    admit();
    const bool isAdmitted = co_await pending;
    const bool mayGo = !m_whyClosed && !stop.stop_requested();
    if (isAdmitted && !mayGo)
        leave();
    co_return isAdmitted &&mayGo;
}

void Traffic::leave()
{
    --m_underWay;
    admit();
}

void Traffic::admit()
{
    while (!m_waiting.empty() && (m_whyClosed || (!m_pause.isActive() && m_underWay < int(m_width)))) {
        m_underWay += m_whyClosed ? 0 : 1;
        m_waiting.front().addResult(!m_whyClosed);
        m_waiting.front().finish();
        m_waiting.pop_front();
    }
}

void Traffic::noteReply(Duration taken)
{
    ++m_replies;
    m_barrenPauses = 0;
    m_barrenTime = {};
    if (!m_isClosedForGood)
        m_whyClosed.reset();
    if (taken < m_timeout / promptShareOfTimeout)
        m_width = std::min<double>(m_widest, m_width + (m_wasStrained ? 1 / m_width : 1));
}

void Traffic::noteStrain()
{
    m_wasStrained = true;
    m_width = std::max(1.0, std::min<double>(m_width, m_underWay) / 2);
}

bool Traffic::pause(std::optional<Duration> named, int pausesBefore)
{
    if (named.value_or(Duration()) > longestPause)
        return false;
    Duration wait = named.value_or(Duration());
    // All that were under way together meet the same limit, which counts once.
    if (pausesBefore == m_pauses) {
        wait = named && m_barrenPauses == 0 ? wait : std::max(wait, backoff(m_barrenPauses));
        const bool isTooLong = m_barrenPauses >= leastBarrenPauses && m_barrenTime + wait > m_timeout;
        if (isTooLong || m_barrenPauses >= (named ? mostBarrenNamedPauses : mostBarrenPauses))
            return false;
        ++m_pauses;
        ++m_barrenPauses;
        m_barrenTime += wait;
        noteStrain();
    }
    if (!m_pause.isActive() || m_pause.remainingTimeAsDuration() < wait)
        m_pause.start(wait);
    return true;
}

void Traffic::close(const Failure &why, bool isFinal)
{
    m_isClosedForGood |= isFinal;
    m_whyClosed = why;
    admit();
}

Traffic::Duration backoff(int retry)
{
    constexpr int mostDoublings = 6;
    return Traffic::Duration(QRandomGenerator::global()->bounded(375, 500) << std::min(retry, mostDoublings));
}

} // namespace countersign::llm
