#pragma once

#include <QMap>
#include <QMutex>
#include <QThread>
#include <QUrl>

#include <functional>

class QTcpSocket;

namespace countersign::test {

struct HttpCall {
    QByteArray method;
    QUrl url;
    /// By lower-case name.
    QMap<QByteArray, QByteArray> headers;
    QByteArray body;
};

struct HttpAnswer {
    enum class Manner { Whole, Hang, HangUp, Drip };

    int status = 200;
    QByteArray body;
    QMap<QByteArray, QByteArray> headers;
    int delayMs = 0;
    Manner manner = Manner::Whole;
};

/// A real HTTP/1.1 server on loopback. It has a thread of its own, on which the handler runs, so a test
/// may block while it is being asked.
class HttpServer
{
public:
    using Handler = std::function<HttpAnswer(const HttpCall &)>;

    explicit HttpServer(Handler handler);
    ~HttpServer();

    QUrl url() const;
    QList<HttpCall> calls() const;
    /// The most requests that awaited their answers at one time.
    int peakLoad() const { return m_peakLoad; }

private:
    void serve(QTcpSocket *socket);
    void answer(QTcpSocket *socket, const HttpCall &call);

    Handler m_handler;
    QThread m_thread;
    quint16 m_port = 0;
    mutable QMutex m_mutex;
    QList<HttpCall> m_calls;
    int m_load = 0;
    std::atomic<int> m_peakLoad = 0;
};

} // namespace countersign::test
