#pragma once

#include "core/base/Result.h"

#include <future>

namespace countersign {

/// Does pieces of work one after the other on another thread, while the caller gets the next one ready.
/// Destroying it waits for the last, so declare it after all that the work refers to.
class SecondCore
{
public:
    /// Fails, and starts nothing, if the piece before has failed.
    template <typename Work>
    Result<void> start(Work work)
    {
        CS_TRY(finish());
        m_running = std::async(std::launch::async, std::move(work));
        return {};
    }

    Result<void> finish() { return m_running.valid() ? m_running.get() : Result<void>(); }

private:
    std::future<Result<void>> m_running;
};

} // namespace countersign
