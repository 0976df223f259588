#include "core/base/Text.h"
#include "core/llm/HttpFault.h"
#include "core/llm/Transport.h"
#include "tests/support/SharedData.h"
#include "tests/support/llm/Await.h"
#include "tests/support/llm/HttpServer.h"

#include <QElapsedTimer>
#include <QNetworkProxyFactory>

using namespace countersign;
using namespace countersign::llm;
using namespace countersign::test;
using namespace std::chrono_literals;
using Kind = Failure::Kind;
using Manner = HttpAnswer::Manner;

namespace {

HttpRequest requestTo(const QUrl &url, std::chrono::milliseconds timeout = 60s)
{
    return {{Provider::OpenAiChat, url, u"sk-secret-0123456789"_s, timeout},
            url,
            {{"x-api-key", "sk-secret-0123456789"}},
            "{}"};
}

Expected<QByteArray> send(const HttpRequest &request)
{
    Transport transport;
    Traffic traffic(request.endpoint);
    return await(transport.send(request, traffic, {}));
}

HttpServer::Handler always(const HttpAnswer &answer)
{
    return [answer](const HttpCall &) { return answer; };
}

} // namespace

class TestTransport : public QObject
{
    Q_OBJECT

private slots:
    void failures_data()
    {
        QTest::addColumn<HttpAnswer>("answer");
        QTest::addColumn<Kind>("kind");
        QTest::addColumn<int>("requests");
        const auto row = [](const char *name, int status, const QByteArray &body, Kind kind, int requests) {
            QTest::newRow(name) << HttpAnswer{status, body, {{"retry-after-ms", "1"}}} << kind << requests;
        };
        row("bad key", 401, R"({"error":{"message":"Wrong key sk-secret-0123456789"}})", Kind::BadKey, 1);
        row("Gemini's bad key", 400, R"([{"error":{"details":[{"reason":"API_KEY_INVALID"}]}}])",
            Kind::BadKey, 1);
        row("OpenAI's quota", 429, R"({"error":{"code":"insufficient_quota"}})", Kind::QuotaSpent, 1);
        row("Anthropic's spend limit", 429,
            R"({"error":{"details":{"error_code":"enforced_spend_limit_reached"}}})", Kind::QuotaSpent, 1);
        row("Gemini's daily quota", 429,
            R"({"error":{"details":[{"violations":[{"quotaId":"RequestsPerDay"}]}]}})", Kind::QuotaSpent, 1);
        row("rate limit", 429, R"({"error":{"code":"rate_limit_exceeded"}})", Kind::RateLimited, 3);
        row("more than a minute allows", 429, R"({"error":{"message":"Request too large for m"}})",
            Kind::TooLong, 1);
        row("overloaded", 529, R"({"error":{"type":"overloaded_error"}})", Kind::ServerError, 3);
        row("a proxy's page", 502, "<html>Bad gateway</html>", Kind::ServerError, 3);
        row("Ollama's unknown model", 404, R"({"error":"model not found"})", Kind::NotFound, 1);
        row("Azure's filter", 400, R"({"error":{"code":"content_filter"}})", Kind::Refused, 1);
        row("llama.cpp's context", 400, R"({"error":{"type":"exceed_context_size_error"}})", Kind::TooLong,
            1);
        row("llama.cpp without tools", 500, R"({"error":{"message":"tools param requires --jinja flag"}})",
            Kind::BadRequest, 1);
        row("too large", 200, QByteArray(Transport::maxReplyBytes + 1, ' '), Kind::Malformed, 1);
        QTest::newRow("told not to retry")
            << HttpAnswer{500, {}, {{"x-should-retry", "false"}}} << Kind::ServerError << 1;
        QTest::newRow("too long a wait")
            << HttpAnswer{429, {}, {{"Retry-After", "3600"}}} << Kind::RateLimited << 1;
        QTest::newRow("hangs up, and Qt adds no requests")
            << HttpAnswer{.manner = Manner::HangUp} << Kind::Unreachable << 3;
    }

    void failures()
    {
        QFETCH(HttpAnswer, answer);
        QFETCH(Kind, kind);
        QFETCH(int, requests);
        const HttpServer server(always(answer));
        const Expected<QByteArray> body = send(requestTo(server.url(), kind == Kind::RateLimited ? 2s : 60s));
        QVERIFY(!body);
        QCOMPARE(body.error().kind, kind);
        QCOMPARE(server.calls().size(), requests);
        QVERIFY(!(body.error().message.text() + body.error().lastOutput).contains("sk-secret"_L1));
    }

    void theDeadlineCoversTheWholeRequest()
    {
        for (const Manner manner : {Manner::Hang, Manner::Drip}) {
            const HttpServer server(always({.manner = manner}));
            const Expected<QByteArray> body = send(requestTo(server.url(), 300ms));
            QVERIFY(!body);
            QCOMPARE(body.error().kind, Kind::Timeout);
            QCOMPARE_LE(server.calls().size(), 1);
        }
    }

    void waitsAsLongAsAsked()
    {
        const HttpServer server([calls = 0](const HttpCall &) mutable {
            return ++calls == 1 ? HttpAnswer{429, {}, {{"Retry-After", "1.2"}}} : HttpAnswer{200, "ok"};
        });
        QElapsedTimer clock;
        clock.start();
        QCOMPARE(send(requestTo(server.url())).value_or(""), "ok");
        QCOMPARE_GE(clock.elapsed(), 1200);
    }

    void readsEverySpellingOfAWait()
    {
        const QByteArray gemini = R"({"error":{"details":[{"retryDelay":"36s"}]}})";
        QCOMPARE(faultOfReply(429, {}, gemini, {}).retryAfter, 36s);
        QCOMPARE_GT(faultOfReply(429, {{"Retry-After", "Fri, 01 Jan 2100 00:00:00 GMT"}}, {}, {}).retryAfter,
                    1h);
        QCOMPARE(faultOfReply(429, {{"Retry-After", "Sat, 01 Jan 2000 00:00:00 GMT"}}, {}, {}).retryAfter,
                 0s);
    }

    void theKeyFollowsNoRedirect()
    {
        const HttpServer elsewhere(always({}));
        const HttpServer server(always({307, {}, {{"Location", elsewhere.url().toEncoded()}}}));
        const Expected<QByteArray> body = send(requestTo(server.url()));
        QVERIFY(!body && body.error().message.text().contains("redirects"_L1));
        QCOMPARE(elsewhere.calls().size(), 0);
    }

    void aKeyIsBlankedHoweverItIsEscaped()
    {
        const HttpServer server(
            always({401, R"({"error":{"message":"ab\/cd\u002Bef\u003d ab\\\/cd+ef= ab%2Fcd%2Bef%3D"}})"}));
        HttpRequest request = requestTo(server.url());
        request.endpoint.apiKey = u"ab/cd+ef="_s;
        QCOMPARE(send(request).error().lastOutput, uR"({"error":{"message":"[key] [key] [key]"}})"_s);
    }

    void aKeyCannotAddHeaders()
    {
        const HttpServer server(always({}));
        HttpRequest request = requestTo(server.url());
        request.endpoint.apiKey = u"key\r\nX-Other: 1"_s;
        QVERIFY(!send(request));
        QCOMPARE(server.calls().size(), 0);
    }

    void cancelEndsARequestAndAWait()
    {
        for (const HttpAnswer &answer :
             {HttpAnswer{.manner = Manner::Hang}, HttpAnswer{429, {}, {{"Retry-After", "60"}}}}) {
            const HttpServer server(always(answer));
            Transport transport;
            Traffic traffic({.parallelRequests = 14});
            std::stop_source stop;
            const auto future = toFuture(transport.send(requestTo(server.url()), traffic, stop.get_token()));
            QTRY_COMPARE(server.calls().size(), 1);
            QCoreApplication::processEvents();
            stop.request_stop();
            QTRY_VERIFY(future.isFinished());
            QCOMPARE(future.result().error().kind, Kind::Cancelled);
        }
    }

    void moreThanSixRequestsRunAtOnce()
    {
        const HttpServer server(always({.manner = Manner::Hang}));
        Transport transport;
        Traffic traffic({.parallelRequests = 14});
        std::stop_source stop;
        QList<QFuture<Expected<QByteArray>>> futures;
        for (int count = 0; count < 14; ++count)
            futures += toFuture(transport.send(requestTo(server.url()), traffic, stop.get_token()));
        QTRY_COMPARE(server.calls().size(), 14);
        stop.request_stop();
        for (const auto &future : std::as_const(futures))
            QVERIFY(!await(future));
    }

    void usesTheSystemsProxy()
    {
        const HttpServer proxy(always({200, "through the proxy"}));
        const QUrl url(u"http://model.invalid/v1"_s);
        qputenv("http_proxy", proxy.url().toEncoded());
        const auto restore = qScopeGuard([] { qunsetenv("http_proxy"); });
        if (QNetworkProxyFactory::systemProxyForQuery(QNetworkProxyQuery(url)).value(0).port() !=
            proxy.url().port())
            QSKIP("This system does not take its proxy from the environment.");
        QCOMPARE(send(requestTo(url)).value_or(""), "through the proxy");
        QCOMPARE(proxy.calls().first().url, url);
    }
};

QTEST_GUILESS_MAIN(TestTransport)
#include "TestTransport.moc"
