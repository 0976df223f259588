#pragma once

#include "core/payments/Payment.h"
#include "core/review/workspace/Workspace.h"

#include <QHash>
#include <QTimer>

namespace countersign::review {

/// Follows what colleagues do in a workspace on a server, twice a second and on a connection of its own.
/// Their additions to the record arrive as Workspace::changed(). For a file it does nothing.
class TeamWatch : public QObject
{
    Q_OBJECT

public:
    explicit TeamWatch(Workspace &workspace);

    /// Tells colleagues which payments this officer is looking at.
    void setOpenCases(const QList<PaymentId> &payments);
    /// The other roles that have any of these payments open.
    QStringList colleaguesOn(const QList<PaymentId> &payments) const;

signals:
    void colleaguesChanged();
    /// It keeps trying, and work that is under way waits, unless the server has refused this role.
    void connectionLost(const QString &cause, bool isRefused);
    void connectionRestored();

private:
    struct Sighting;

    void look();
    void take(const Result<Sighting> &sighting);

    Workspace &m_workspace;
    QTimer m_pause;
    QList<PaymentId> m_openCases;
    QHash<PaymentId, QStringList> m_colleagues;
    std::optional<qint64> m_lastEvent;
    std::optional<QString> m_failure;
    bool m_isRefused = false;
};

} // namespace countersign::review
