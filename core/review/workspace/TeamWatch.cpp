#include "core/review/workspace/TeamWatch.h"

#include "core/ledger/Ledger.h"
#include "core/ledger/sql/Presence.h"

#include <QFutureWatcher>

namespace countersign::review {

struct TeamWatch::Sighting {
    qint64 lastEvent = 0;
    ledger::Viewers colleagues;
};

TeamWatch::TeamWatch(Workspace &workspace) : m_workspace(workspace)
{
    if (!workspace.isShared())
        return;
    m_pause.setSingleShot(true);
    m_pause.setInterval(std::chrono::milliseconds(500));
    connect(&m_pause, &QTimer::timeout, this, &TeamWatch::look);
    look();
}

void TeamWatch::setOpenCases(const QList<PaymentId> &payments)
{
    m_openCases = payments;
}

QStringList TeamWatch::colleaguesOn(const QList<PaymentId> &payments) const
{
    QStringList roles;
    for (const PaymentId payment : payments)
        roles += m_colleagues.value(payment);
    roles.removeDuplicates();
    return roles;
}

void TeamWatch::look()
{
    const auto sight = [open = m_openCases](Session &session) -> Result<Sighting> {
        ledger::Database &database = session.ledger.database();
        CS_LET(colleagues, ledger::exchangeOpenCases(database, open));
        CS_LET(last, session.ledger.head());
        return Sighting{last.id, colleagues};
    };
    auto *watcher = new QFutureWatcher<Result<Sighting>>(this);
    connect(watcher, &QFutureWatcherBase::finished, this, [this, watcher] {
        watcher->deleteLater();
        take(watcher->result());
        m_pause.start();
    });
    watcher->setFuture(m_workspace.glance<Sighting>(sight));
}

void TeamWatch::take(const Result<Sighting> &sighting)
{
    if (!sighting) {
        // A workspace that never opened says so itself.
        const bool isRefused = sighting.error().code == ErrorCode::Refused;
        const bool isNews =
            std::exchange(m_isRefused, isRefused) != isRefused || m_failure != sighting.error().message;
        if (m_lastEvent && isNews)
            emit connectionLost(m_failure.emplace(sighting.error().message), isRefused);
        return;
    }
    const bool wasLost = std::exchange(m_failure, {}).has_value();
    if (wasLost)
        emit connectionRestored();
    if (std::exchange(m_lastEvent, sighting->lastEvent) != sighting->lastEvent || wasLost)
        emit m_workspace.changed();
    if (std::exchange(m_colleagues, sighting->colleagues) != sighting->colleagues)
        emit colleaguesChanged();
}

} // namespace countersign::review
