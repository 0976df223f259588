#pragma once

#include "core/llm/Failure.h"
#include "core/llm/providers/Provider.h"

#include <chrono>
#include <optional>

namespace countersign::llm {

struct HttpFault {
    Failure failure;
    /// Whether the same request may succeed later.
    bool mayPass = false;
    /// The wait that the server asked for.
    std::optional<std::chrono::milliseconds> retryAfter;
};

/// Reads an error reply of any provider, or of a proxy in between.
HttpFault faultOfReply(int status, const QList<std::pair<QByteArray, QByteArray>> &headers,
                       const QByteArray &body, const Endpoint &endpoint);

} // namespace countersign::llm
