#pragma once

#include "core/llm/Failure.h"
#include "core/llm/HttpFault.h"
#include "core/llm/Traffic.h"
#include "core/llm/providers/Provider.h"

#include <qcorotask.h>

#include <memory>
#include <stop_token>

class QNetworkAccessManager;

namespace countersign::llm {

struct HttpRequest {
    Endpoint endpoint;
    QUrl url;
    QList<std::pair<QByteArray, QByteArray>> headers;
    /// Posted as JSON. Without one, the request is a GET.
    QByteArray body;
    /// It goes on with a conversation, and so comes before those that begin one.
    bool isUnderWay = false;
    /// What is wrong with the body of a reply that claims success, if anything.
    std::function<std::optional<HttpFault>(const QByteArray &body)> inspect;
};

/// Sends requests from the thread that made it. It must outlive them.
///
/// A request has a deadline for the whole of it, a cap on its reply, and the system's proxy. It follows
/// no redirect, so that the key goes nowhere else. Faults that may pass are tried again, after
/// the wait that the server names. The key is blanked out of whatever comes back.
class Transport
{
public:
    static constexpr qint64 maxReplyBytes = 4 << 20;

    Transport();

    /// The body of a successful reply. Failure::lastOutput holds that of any other.
    QCoro::Task<Expected<QByteArray>> send(HttpRequest request, Traffic &traffic, std::stop_token stop);

private:
    /// A manager with a connection to spare. Each opens six to a host, and queues the rest against
    /// their deadlines.
    std::shared_ptr<QNetworkAccessManager> freeManager();

    std::vector<std::shared_ptr<QNetworkAccessManager>> m_managers;
};

} // namespace countersign::llm
