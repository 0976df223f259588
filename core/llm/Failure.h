#pragma once

#include "core/base/Message.h"
#include "core/base/Result.h"

namespace countersign::llm {

/// Why a model gave no usable answer.
struct Failure {
    enum class Kind {
        Unreachable,
        Timeout,
        BadKey,
        QuotaSpent,
        RateLimited,
        NotFound, ///< No such model or address, or a redirect to another.
        ServerError,
        BadRequest,    ///< The server does not take the request as it was put.
        TooLong,       ///< The request does not fit the model's context.
        CutOff,        ///< The reply ran into its limit, and the caller can ask for less at a time.
        Malformed,     ///< What came back is not this API's reply, or is too large.
        Refused,       ///< The model or a content filter declined.
        TooManyTurns,  ///< The model would not stop calling tools.
        InvalidOutput, ///< Every attempt failed validation.
        Cancelled,
    };

    Kind kind = Kind::Unreachable;
    /// For the user. Never holds the key.
    Message message;
    QString lastOutput;
    QStringList validationErrors;
    /// False if the request was still waiting for its turn.
    bool wasSent = true;

    /// Whether it may lie in one part of what was asked, or in how much that was.
    bool isAboutContent() const
    {
        return kind == Kind::TooLong || kind == Kind::CutOff || kind == Kind::Refused;
    }

    static Failure cancellation();
    Error toError() const;
};

template <typename T>
using Expected = tl::expected<T, Failure>;

[[nodiscard]] inline tl::unexpected<Failure> failure(Failure::Kind kind, Message message)
{
    return tl::unexpected(Failure{kind, std::move(message)});
}

/// For callers that only report the failure.
template <typename T>
Result<T> toResult(Expected<T> expected)
{
    return std::move(expected).map_error([](const Failure &failure) { return failure.toError(); });
}

} // namespace countersign::llm
