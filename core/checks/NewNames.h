#pragma once

#include "core/checks/AllChecks.h"
#include "core/matching/LookAlikeNames.h"

namespace countersign::checks {

/// The lines of a batch whose vendors are not established, by name.
struct NewNames {
    NewNames(const AllLines &batch, const std::function<bool(const Indexed &)> &matters);

    /// Its items are places in `lines`.
    LookAlikeNames names;
    std::vector<std::vector<Indexed>> lines;
};

} // namespace countersign::checks
