#include "tests/support/llm/HttpServer.h"

#include "core/base/Text.h"

#include <QTcpServer>
#include <QTcpSocket>
#include <QTimer>

namespace countersign::test {

namespace {

/// Takes one whole request off the front of `received`, if one is there.
std::optional<HttpCall> takeCall(QByteArray &received)
{
    const qsizetype headEnd = received.indexOf("\r\n\r\n");
    if (headEnd < 0)
        return std::nullopt;
    QByteArrayList lines = received.left(headEnd).split('\n');
    const QByteArrayList start = lines.takeFirst().split(' ');
    HttpCall call{start.value(0), QUrl::fromEncoded(start.value(1))};
    for (const QByteArray &line : std::as_const(lines)) {
        const qsizetype colon = line.indexOf(':');
        call.headers.insert(line.left(colon).toLower(), line.mid(colon + 1).trimmed());
    }
    const qsizetype length = call.headers.value("content-length").toLongLong();
    if (received.size() < headEnd + 4 + length)
        return std::nullopt;
    call.body = received.mid(headEnd + 4, length);
    received.remove(0, headEnd + 4 + length);
    return call;
}

void send(QTcpSocket *socket, HttpAnswer answer)
{
    using Manner = HttpAnswer::Manner;
    if (answer.manner == Manner::HangUp)
        socket->disconnectFromHost();
    if (answer.manner == Manner::HangUp || answer.manner == Manner::Hang)
        return;
    answer.headers.insert("Content-Type", answer.body.startsWith('<') ? "text/html" : "application/json");
    answer.headers.insert("Content-Length",
                          QByteArray::number(answer.manner == Manner::Drip ? 1'000'000 : answer.body.size()));
    socket->write("HTTP/1.1 " + QByteArray::number(answer.status) + " Status\r\n");
    for (const auto &[name, value] : answer.headers.asKeyValueRange())
        socket->write(name + ": " + value + "\r\n");
    socket->write("\r\n" + answer.body);
    if (answer.manner == Manner::Drip) {
        auto *drip = new QTimer(socket);
        QObject::connect(drip, &QTimer::timeout, socket, [socket] { socket->write(" "); });
        drip->start(20);
    }
}

} // namespace

HttpServer::HttpServer(Handler handler) : m_handler(std::move(handler))
{
    auto *server = new QTcpServer;
    if (!server->listen(QHostAddress::LocalHost))
        qFatal("Cannot listen on loopback: %s", qPrintable(server->errorString()));
    m_port = server->serverPort();
    QObject::connect(server, &QTcpServer::newConnection, server, [this, server] {
        while (server->hasPendingConnections())
            serve(server->nextPendingConnection());
    });
    QObject::connect(&m_thread, &QThread::finished, server, &QObject::deleteLater);
    server->moveToThread(&m_thread);
    m_thread.start();
}

HttpServer::~HttpServer()
{
    m_thread.quit();
    m_thread.wait();
}

QUrl HttpServer::url() const
{
    return {u"http://127.0.0.1:%1"_s.arg(m_port)};
}

QList<HttpCall> HttpServer::calls() const
{
    const QMutexLocker lock(&m_mutex);
    return m_calls;
}

void HttpServer::serve(QTcpSocket *socket)
{
    socket->setSocketOption(QAbstractSocket::LowDelayOption, 1);
    QObject::connect(socket, &QTcpSocket::disconnected, socket, &QObject::deleteLater);
    QObject::connect(socket, &QTcpSocket::readyRead, socket,
                     [this, socket, received = QByteArray()]() mutable {
                         received += socket->readAll();
                         while (const std::optional<HttpCall> call = takeCall(received))
                             answer(socket, *call);
                     });
}

void HttpServer::answer(QTcpSocket *socket, const HttpCall &call)
{
    {
        const QMutexLocker lock(&m_mutex);
        m_calls += call;
    }
    m_peakLoad = std::max(m_peakLoad.load(), ++m_load);
    const HttpAnswer answer = m_handler(call);
    QTimer::singleShot(answer.delayMs, Qt::PreciseTimer, socket, [this, socket, answer] {
        --m_load;
        send(socket, answer);
    });
}

} // namespace countersign::test
