#pragma once

#include "core/base/Result.h"

#include <functional>

namespace countersign {

/// Within a `catch`: logs the exception's type, and gives the failure that stands for it.
[[nodiscard]] tl::unexpected<Error> internalFault();

/// Our code throws nothing, but libraries and a lack of memory do. An exception that leaves a thread ends the
/// process, so work that returns a Result crosses each such boundary through this.
template <typename Work, typename... Arguments>
std::invoke_result_t<Work, Arguments...> guarded(Work &&work, Arguments &&...arguments)
{
    try {
        return std::invoke(std::forward<Work>(work), std::forward<Arguments>(arguments)...);
    } catch (...) {
        return internalFault();
    }
}

} // namespace countersign
