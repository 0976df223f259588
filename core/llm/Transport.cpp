#include "core/llm/Transport.h"

#include "core/base/Log.h"
#include "core/base/Message.h"
#include "core/base/Text.h"
#include "core/llm/HttpFault.h"

#include <QNetworkAccessManager>
#include <QNetworkProxyFactory>
#include <QNetworkReply>
#include <QRandomGenerator>
#include <QRegularExpression>
#include <QTimer>

#include <qcorofuture.h>
#include <qcorosignal.h>

namespace countersign::llm {

namespace {

using namespace std::chrono_literals;
using Kind = Failure::Kind;

constexpr int maxRetries = 2;
constexpr long connectionsPerManager = 6;
constexpr auto longestWait = 60s;

/// Qt posts a body again, without a word, if the server hangs up and the body can be rewound.
class OneShotBody : public QIODevice
{
public:
    explicit OneShotBody(QByteArray bytes) : m_bytes(std::move(bytes)) { QIODevice::open(ReadOnly); }

    bool isSequential() const override { return true; }
    bool reset() override { return false; }
    qint64 bytesAvailable() const override { return m_bytes.size() - m_sent + QIODevice::bytesAvailable(); }

protected:
    qint64 readData(char *data, qint64 maxSize) override
    {
        const qint64 size = std::min(maxSize, m_bytes.size() - m_sent);
        std::copy_n(m_bytes.constData() + m_sent, size, data);
        m_sent += size;
        return size > 0 ? size : -1;
    }
    qint64 writeData(const char *, qint64) override { return -1; }

private:
    QByteArray m_bytes;
    qint64 m_sent = 0;
};

QNetworkReply *start(QNetworkAccessManager &manager, const HttpRequest &request)
{
    QNetworkRequest http(request.url);
    http.setAttribute(QNetworkRequest::RedirectPolicyAttribute, QNetworkRequest::ManualRedirectPolicy);
    for (const auto &[name, value] : request.headers)
        http.setRawHeader(name, value);
    if (request.body.isEmpty())
        return manager.get(http);
    http.setHeader(QNetworkRequest::ContentTypeHeader, "application/json"_ba);
    http.setHeader(QNetworkRequest::ContentLengthHeader, request.body.size());
    http.setAttribute(QNetworkRequest::DoNotBufferUploadDataAttribute, true);
    auto *body = new OneShotBody(request.body);
    QNetworkReply *reply = manager.post(http, body);
    body->setParent(reply);
    return reply;
}

tl::expected<QByteArray, HttpFault> outcomeOf(const QNetworkReply &reply, QByteArray body,
                                              const Endpoint &endpoint)
{
    const int status = reply.attribute(QNetworkRequest::HttpStatusCodeAttribute).toInt();
    qCInfo(logs::model) << "HTTP status" << status << "network error" << int(reply.error());
    const bool succeeded = status >= 200 && status < 300;
    // A key as short as a word is a placeholder, and blanking it would damage an answer.
    if (endpoint.apiKey.size() >= (succeeded ? 12 : 4))
        body.replace(endpoint.apiKey.toUtf8(), "[key]");
    if (status >= 300)
        return tl::unexpected(faultOfReply(status, reply.rawHeaderPairs(), body, endpoint.host()));
    if (succeeded && reply.error() == QNetworkReply::NoError)
        return body;
    const Message why = reply.error() == QNetworkReply::ContentReSendError
                            ? Message::tr("It closed the connection without an answer", "model_hung_up")
                            : Message::verbatim(reply.errorString());
    const Failure failure{Kind::Unreachable,
                          Message::tr("Cannot reach %1: %2.", "model_unreachable").arg(endpoint.host(), why)};
    return tl::unexpected(HttpFault{failure, reply.error() != QNetworkReply::SslHandshakeFailedError});
}

QCoro::Task<tl::expected<QByteArray, HttpFault>> sendOnce(std::shared_ptr<QNetworkAccessManager> manager,
                                                          const HttpRequest &request, std::stop_token stop)
{
    const QScopedPointer<QNetworkReply, QScopedPointerDeleteLater> owner(start(*manager, request));
    QNetworkReply *reply = owner.get();
    const QString host = request.endpoint.host();
    std::optional<Failure> broken;
    const auto breakOff = [&](Kind kind, const Message &message) {
        if (reply->isFinished())
            return;
        broken = Failure{kind, message};
        reply->abort();
    };

    QByteArray body;
    QTimer deadline;
    QObject::connect(&deadline, &QTimer::timeout, &deadline, [&] {
        const double seconds = std::chrono::duration<double>(request.endpoint.timeout).count();
        breakOff(Kind::Timeout, Message::tr("%1 did not answer within %2 s.", "model_timeout")
                                    .arg(host, QString::number(seconds)));
    });
    QObject::connect(reply, &QNetworkReply::readyRead, &deadline, [&] {
        body += reply->read(Transport::maxReplyBytes + 1 - body.size());
        if (body.size() > Transport::maxReplyBytes)
            breakOff(
                Kind::Malformed,
                Message::tr("The reply from %1 is larger than 4 MiB.", "model_reply_too_large").arg(host));
    });
    deadline.start(request.endpoint.timeout);
    // The stop may come from any thread.
    const std::stop_callback onStop(
        stop, [reply] { QMetaObject::invokeMethod(reply, &QNetworkReply::abort, Qt::QueuedConnection); });

    if (!reply->isFinished())
        co_await qCoro(reply, &QNetworkReply::finished);
    if (stop.stop_requested())
        broken = Failure::cancellation();
    if (broken)
        co_return tl::unexpected(HttpFault{*broken});
    co_return outcomeOf(*reply, body, request.endpoint);
}

QCoro::Task<> pause(std::chrono::milliseconds duration, std::stop_token stop)
{
    const QScopedPointer<QTimer, QScopedPointerDeleteLater> owner(new QTimer);
    QTimer *timer = owner.get();
    timer->setSingleShot(true);
    timer->setTimerType(Qt::PreciseTimer);
    timer->start(duration);
    const std::stop_callback onStop(stop, [timer] {
        QMetaObject::invokeMethod(
            timer, [timer] { timer->setInterval(0); }, Qt::QueuedConnection);
    });
    // qCoro() would bind a reference to the private signal's tag, which Qt passes as null.
    co_await QtFuture::connect(timer, &QTimer::timeout);
}

/// Half a second, doubling, less up to a quarter so that parallel requests fall out of step.
std::chrono::milliseconds backoff(int retry)
{
    return std::chrono::milliseconds(QRandomGenerator::global()->bounded(375, 500) << retry);
}

} // namespace

Transport::Transport()
{
    QNetworkProxyFactory::setUseSystemConfiguration(true);
}

QCoro::Task<Expected<QByteArray>> Transport::send(HttpRequest request, std::stop_token stop)
{
    static const QRegularExpression unfitForHeader(u"[^!-~]"_s);
    if (request.endpoint.apiKey.contains(unfitForHeader))
        co_return failure(
            Kind::BadKey,
            Message::tr("The API key holds a space or a character that no key has.", "model_unusable_key"));
    for (int retry = 0; !stop.stop_requested(); ++retry) {
        auto body = co_await sendOnce(freeManager(), request, stop);
        if (body)
            co_return std::move(*body);
        const HttpFault &fault = body.error();
        const std::chrono::milliseconds wait = fault.retryAfter.value_or(backoff(retry));
        if (!fault.mayPass || retry == maxRetries || wait > longestWait)
            co_return tl::unexpected(fault.failure);
        co_await pause(wait, stop);
    }
    co_return tl::unexpected(Failure::cancellation());
}

std::shared_ptr<QNetworkAccessManager> Transport::freeManager()
{
    // Each request under way holds one reference.
    for (const auto &manager : m_managers) {
        if (manager.use_count() <= connectionsPerManager)
            return manager;
    }
    return m_managers.emplace_back(new QNetworkAccessManager, std::mem_fn(&QObject::deleteLater));
}

} // namespace countersign::llm
