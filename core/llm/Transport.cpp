#include "core/llm/Transport.h"

#include "core/base/Log.h"
#include "core/base/Message.h"
#include "core/base/Text.h"

#include <QNetworkAccessManager>
#include <QNetworkProxyFactory>
#include <QNetworkReply>
#include <QRegularExpression>
#include <QTimer>

#include <QElapsedTimer>
#include <qcorofuture.h>
#include <qcorosignal.h>

namespace countersign::llm {

namespace {

using namespace std::chrono_literals;
using Kind = Failure::Kind;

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

/// Finds the key also where JSON, once or twice over, or a URL has escaped some of its characters.
QByteArray withoutKey(const QByteArray &body, const QString &key)
{
    QString pattern;
    for (const QChar mark : key)
        pattern += uR"((?:%1%2|(?:\\{1,4}u00|%)(?i:%3)))"_s.arg(
            mark.isLetterOrNumber() ? QString() : uR"(\\{0,7})"_s, QRegularExpression::escape(mark),
            QString::number(mark.unicode(), 16));
    return QString::fromLatin1(body).replace(QRegularExpression(pattern), u"[key]"_s).toLatin1();
}

tl::expected<QByteArray, HttpFault> outcomeOf(const QNetworkReply &reply, QByteArray body,
                                              const Endpoint &endpoint)
{
    const int status = reply.attribute(QNetworkRequest::HttpStatusCodeAttribute).toInt();
    qCInfo(logs::model) << "HTTP status" << status << "network error" << int(reply.error());
    const bool succeeded = status >= 200 && status < 300;
    // A key as short as a word is a placeholder, and blanking it would damage an answer.
    if (endpoint.apiKey.size() >= (succeeded ? 12 : 4))
        body = withoutKey(body, endpoint.apiKey);
    if (status >= 300)
        return tl::unexpected(faultOfReply(status, reply.rawHeaderPairs(), body, endpoint));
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
    tl::expected<QByteArray, HttpFault> outcome = outcomeOf(*reply, body, request.endpoint);
    if (const std::optional<HttpFault> fault =
            outcome && request.inspect ? request.inspect(*outcome) : std::nullopt)
        co_return tl::unexpected(*fault);
    co_return outcome;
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

/// `alone` says that no other request was answered while this one failed.
bool meansDown(Kind kind, bool alone)
{
    if (kind == Kind::BadKey || kind == Kind::QuotaSpent || kind == Kind::NotFound)
        return true;
    return alone && (kind == Kind::Unreachable || kind == Kind::Timeout || kind == Kind::ServerError ||
                     kind == Kind::RateLimited || kind == Kind::Malformed);
}

} // namespace

Transport::Transport()
{
    QNetworkProxyFactory::setUseSystemConfiguration(true);
}

QCoro::Task<Expected<QByteArray>> Transport::send(HttpRequest request, Traffic &traffic, std::stop_token stop)
{
    static const QRegularExpression unfitForHeader(u"[^!-~]"_s);
    if (request.endpoint.apiKey.contains(unfitForHeader))
        co_return failure(
            Kind::BadKey,
            Message::tr("The API key holds a space or a character that no key has.", "model_unusable_key"));
    std::optional<int> repliesBefore;
    for (int retry = 0;;) {
        const bool mayGo = co_await traffic.enter(request.isUnderWay || repliesBefore.has_value(), stop);
        // A late reply has shown that the model is up after all.
        if (!mayGo && !stop.stop_requested() && !traffic.whyClosed())
            continue;
        if (!mayGo) {
            Failure why = stop.stop_requested() ? Failure::cancellation() : *traffic.whyClosed();
            why.wasSent = repliesBefore.has_value();
            co_return tl::unexpected(why);
        }
        repliesBefore = repliesBefore.value_or(traffic.replies());
        const int pausesBefore = traffic.pauses();
        QElapsedTimer clock;
        clock.start();
        auto body = co_await sendOnce(freeManager(), request, stop);
        if (body) {
            traffic.noteReply(Traffic::Duration(clock.elapsed()));
            traffic.leave();
            co_return std::move(*body);
        }
        const HttpFault &fault = body.error();
        const Kind kind = fault.failure.kind;
        const std::chrono::milliseconds wait = fault.retryAfter.value_or(backoff(retry));
        const bool isLimited = kind == Kind::RateLimited && fault.mayPass;
        const bool goesOn = isLimited
                                ? traffic.pause(fault.retryAfter, pausesBefore)
                                : fault.mayPass && retry++ < request.endpoint.retries && wait <= longestWait;
        if (kind == Kind::Timeout || kind == Kind::ServerError)
            traffic.noteStrain();
        if (!goesOn && meansDown(kind, isLimited || traffic.replies() == *repliesBefore))
            traffic.close(fault.failure, false);
        traffic.leave();
        if (!goesOn)
            co_return tl::unexpected(fault.failure);
        if (!isLimited)
            co_await pause(wait, stop);
    }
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
