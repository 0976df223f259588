#pragma once

#include "core/checks/AllChecks.h"
#include "core/matching/LookAlikeNames.h"

namespace countersign::checks {

/// The lines of a batch whose vendors are not established, by name.
struct NewNames {
    NewNames(const AllLines &batch, const std::function<bool(const Indexed &)> &matters);

    /// Takes the lines under one new name, the name that it looks like, and that vendor's usual account.
    using Visitor = std::function<void(std::vector<Indexed> &, const QString &, const AccountFacts &)>;
    /// Only for vendors that have an account on record.
    void forEachLookAlike(const VendorRegister &vendors, const Visitor &visit);

    /// Its items are places in `lines`.
    LookAlikeNames names;
    std::vector<std::vector<Indexed>> lines;
};

} // namespace countersign::checks
