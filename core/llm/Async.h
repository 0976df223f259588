#pragma once

#include "core/base/Barrier.h"

#include <QFuture>
#include <QPromise>

#include <qcorotask.h>

namespace countersign::llm {

namespace detail {

template <typename T>
QCoro::Task<> fulfil(QPromise<T> promise, QCoro::Task<T> task)
{
    promise.start();
    try {
        promise.addResult(co_await task);
    } catch (...) {
        const tl::unexpected<Error> fault = internalFault();
        if constexpr (requires { requires std::same_as<typename T::error_type, Error>; })
            promise.addResult(T(fault));
        else
            promise.setException(std::current_exception());
    }
    promise.finish();
}

} // namespace detail

/// Hands a running coroutine to callers that use futures. It goes on in this thread's event loop.
template <typename T>
QFuture<T> toFuture(QCoro::Task<T> task)
{
    QPromise<T> promise;
    QFuture<T> future = promise.future();
    detail::fulfil(std::move(promise), std::move(task));
    return future;
}

} // namespace countersign::llm
