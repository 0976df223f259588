#pragma once

#include "core/base/Barrier.h"

#include <QtConcurrentRun>

namespace countersign {

/// Runs work that returns a Result on the thread pool, with copies of the arguments. The future always
/// finishes with one.
template <typename Work, typename... Arguments>
auto inBackground(Work work, Arguments... arguments)
{
    return QtConcurrent::run([=] { return guarded(work, arguments...); });
}

} // namespace countersign
