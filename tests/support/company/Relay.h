#pragma once

#include <QThread>

#include <atomic>

class QTcpSocket;

namespace countersign::test {

/// Stands between a client and the tests' own PostgreSQL, counts their round trips, and cuts the line.
class Relay
{
public:
    enum class Cut { Never, BeforeCommit, AfterCommit };

    explicit Relay(quint16 serverPort);
    ~Relay();

    quint16 port() const { return m_port; }
    int roundTrips() const { return m_roundTrips; }
    /// Once, at the next commit of a transaction that has written events.
    void cut(Cut moment) { m_cut = moment; }
    bool hasCut() const { return m_cut == Cut::Never; }

private:
    void join(QTcpSocket *client, quint16 serverPort);

    QThread m_thread;
    quint16 m_port = 0;
    std::atomic_int m_roundTrips = 0;
    std::atomic<Cut> m_cut = Cut::Never;
};

} // namespace countersign::test
