#include "tests/support/company/Relay.h"

#include <QTcpServer>
#include <QTcpSocket>

namespace countersign::test {

Relay::Relay(quint16 serverPort)
{
    auto *door = new QTcpServer;
    door->listen(QHostAddress::LocalHost);
    m_port = door->serverPort();
    QObject::connect(door, &QTcpServer::newConnection, door,
                     [=, this] { join(door->nextPendingConnection(), serverPort); });
    QObject::connect(&m_thread, &QThread::finished, door, &QObject::deleteLater);
    door->moveToThread(&m_thread);
    m_thread.start();
}

Relay::~Relay()
{
    m_thread.quit();
    m_thread.wait();
}

void Relay::join(QTcpSocket *client, quint16 serverPort)
{
    struct Line {
        bool awaitsAnswer = false;
        bool hasWritten = false;
        bool losesAnswer = false;
    };
    const auto line = std::make_shared<Line>();
    auto *server = new QTcpSocket(client);
    server->connectToHost(QHostAddress::LocalHost, serverPort);
    server->waitForConnected();
    for (QTcpSocket *socket : {client, server})
        socket->setSocketOption(QAbstractSocket::LowDelayOption, 1);
    QObject::connect(client, &QTcpSocket::readyRead, server, [=, this] {
        const QByteArray bytes = client->readAll();
        line->hasWritten |= bytes.contains("COPY events");
        const bool commits = line->hasWritten && bytes.contains(QByteArrayView("COMMIT\0", 7));
        const Cut cut = commits ? m_cut.exchange(Cut::Never) : Cut::Never;
        if (cut == Cut::BeforeCommit)
            return client->abort();
        line->hasWritten &= !commits;
        line->losesAnswer = cut == Cut::AfterCommit;
        line->awaitsAnswer = true;
        server->write(bytes);
    });
    QObject::connect(server, &QTcpSocket::readyRead, client, [=, this] {
        if (line->losesAnswer)
            return client->abort();
        m_roundTrips += std::exchange(line->awaitsAnswer, false) ? 1 : 0;
        client->write(server->readAll());
    });
    QObject::connect(server, &QTcpSocket::disconnected, client, &QTcpSocket::disconnectFromHost,
                     Qt::QueuedConnection);
    QObject::connect(client, &QTcpSocket::disconnected, client, &QObject::deleteLater);
}

} // namespace countersign::test
