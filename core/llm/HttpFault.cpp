#include "core/llm/HttpFault.h"

#include "core/base/Json.h"
#include "core/base/Message.h"
#include "core/base/Text.h"
#include "core/llm/schema/JsonReader.h"

#include <QDateTime>
#include <QRegularExpression>

namespace countersign::llm {

namespace {

using Kind = Failure::Kind;
using Headers = QList<std::pair<QByteArray, QByteArray>>;

QString header(const Headers &headers, QByteArrayView name)
{
    for (const auto &[key, value] : headers) {
        if (key.compare(name, Qt::CaseInsensitive) == 0)
            return QString::fromLatin1(value).trimmed();
    }
    return {};
}

std::optional<std::chrono::milliseconds> requestedWait(const Headers &headers, const Json &error)
{
    const auto wait = [](double milliseconds) {
        return std::chrono::milliseconds(qRound64(qBound(0.0, milliseconds, 1e9)));
    };
    bool given = false;
    if (const double milliseconds = header(headers, "retry-after-ms").toDouble(&given); given)
        return wait(milliseconds);
    QString retryAfter = header(headers, "retry-after");
    if (const double seconds = retryAfter.toDouble(&given); given)
        return wait(seconds * 1000);
    const QDateTime time = QDateTime::fromString(retryAfter.replace("GMT"_L1, "+0000"_L1), Qt::RFC2822Date);
    if (time.isValid())
        return wait(double(QDateTime::currentDateTimeUtc().msecsTo(time)));
    for (const Json &detail : member(error, "details")) {
        if (const double seconds = textAt(detail, "retryDelay").remove(u's').toDouble(&given); given)
            return wait(seconds * 1000);
    }
    return std::nullopt;
}

/// The providers agree on little but the words, so the whole error is searched.
Kind kindOf(int status, const QString &error)
{
    const auto says = [&](const QString &pattern) {
        return error.contains(QRegularExpression(pattern, QRegularExpression::CaseInsensitiveOption));
    };
    if (status == 402 || says(u"insufficient_quota|credit.balance|spend.limit|usage.limit|PerDay"_s))
        return Kind::QuotaSpent;
    if (status == 401 || status == 403 || says(u"API_KEY_INVALID|API key not valid"_s))
        return Kind::BadKey;
    // No wait helps a request that is larger than all of a minute's allowance.
    if (status == 429)
        return says(u"request too large"_s) ? Kind::TooLong : Kind::RateLimited;
    if (status < 400 || status == 404 || status == 405)
        return Kind::NotFound;
    if (says(u"content_filter"_s))
        return Kind::Refused;
    if (status == 413 || says(u"context.(size|length|window|limit)|prompt is too long|input token count"_s))
        return Kind::TooLong;
    if (status == 501 || says(u"--jinja"_s))
        return Kind::BadRequest;
    return status >= 500 || status == 408 || status == 409 ? Kind::ServerError : Kind::BadRequest;
}

Message sentenceFor(Kind kind, int status)
{
    switch (kind) {
    case Kind::QuotaSpent:
        return Message::tr("The quota or credit at %1 is used up (HTTP %2).", "model_quota_spent");
    case Kind::BadKey:
        return Message::tr("%1 did not accept the API key (HTTP %2).", "model_bad_key");
    case Kind::RateLimited:
        return Message::tr("%1 is limiting the rate of requests (HTTP %2).", "model_rate_limited");
    case Kind::NotFound:
        return status < 400 ? Message::tr("%1 redirects elsewhere (HTTP %2), and the key does not follow "
                                          "redirects. Correct the base URL.",
                                          "model_redirect")
                            : Message::tr("%1 has no such model or address (HTTP %2).", "model_not_found");
    case Kind::Refused:
        return Message::tr("The content filter at %1 refused the request (HTTP %2).", "model_filtered");
    case Kind::TooLong:
        return Message::tr("The request is too long for the model at %1 (HTTP %2).",
                           "model_request_too_long");
    case Kind::ServerError:
        return Message::tr("%1 failed (HTTP %2).", "model_server_error");
    default:
        return Message::tr("%1 refused the request (HTTP %2).", "model_bad_request");
    }
}

} // namespace

HttpFault faultOfReply(int status, const Headers &headers, const QByteArray &body, const Endpoint &endpoint)
{
    const Json json = readJson(body).value_or(Json());
    const Json &envelope = json.is_array() ? firstOf(json) : json;
    const Json &error = envelope.contains("error") ? envelope["error"] : envelope;
    const QString said = error.is_string() ? error.get<QString>() : textAt(error, "message");

    const Kind kind = kindOf(status, toText(error));
    const bool lacksKey = kind == Kind::BadKey && endpoint.apiKey.isEmpty();
    Message message =
        (lacksKey ? Message::tr("%1 wants an API key, and none is set for it (HTTP %2).", "model_no_key")
                  : sentenceFor(kind, status))
            .arg(endpoint.host(), status);
    if (!said.isEmpty())
        message = Message::tr("%1 It said: %2", "model_said").arg(message, said.simplified().left(400));

    const bool hopeless = kind == Kind::BadKey || kind == Kind::QuotaSpent;
    const QString advice = header(headers, "x-should-retry");
    const bool mayPass =
        advice.isEmpty() ? kind == Kind::RateLimited || kind == Kind::ServerError : advice == "true"_L1;
    return {.failure = {kind, message, QString::fromUtf8(body.left(4000))},
            .mayPass = mayPass && !hopeless,
            .retryAfter = requestedWait(headers, error)};
}

} // namespace countersign::llm
