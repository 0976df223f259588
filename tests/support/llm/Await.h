#pragma once

#include "core/llm/Async.h"

#include <QTest>

namespace countersign::test {

/// Runs the event loop until the work is done.
template <typename T>
T await(const QFuture<T> &future)
{
    if (!QTest::qWaitFor([&] { return future.isFinished(); }, std::numeric_limits<int>::max()))
        qFatal("The work never finished.");
    return future.result();
}

template <typename T>
T await(QCoro::Task<T> task)
{
    return await(llm::toFuture(std::move(task)));
}

} // namespace countersign::test
