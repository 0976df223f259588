#pragma once

#include "core/checks/common/Findings.h"

#include <variant>

/// The table of checks. Each is in the file of its name, or of its group.
namespace countersign::checks {

using LineCheck = std::optional<Finding>(const Line &line);
/// Takes all of one vendor's lines, in order.
using VendorCheck = void(std::span<const Line> lines, Findings &findings);
/// Runs after those of the other two sorts.
using BatchCheck = void(const AllLines &batch, Findings &findings);

struct Check {
    std::variant<LineCheck *, VendorCheck *, BatchCheck *> run;
    /// It cannot run where any of these is lacking, and the line then says so.
    Lacks unless;
    /// A list, a master or a block bears on it.
    bool isOfParties = false;
};

LineCheck overLimit, nearLimit, vagueMemo, unusualVendor, unusualAmount, accountChanged, sharedAccount,
    staffAccount, dormantVendor, blocked, heldCountry, invalidAccount, secondApproval, roundAmount, weekend;
VendorCheck duplicates, rejectedBefore, sanctions, readersDoubts, splits, secondPersonStillNeeded;
BatchCheck duplicatesElsewhere, duplicatesOfUnreadRows, lookAlikeVendors;

/// In the order in which they run.
inline constexpr auto allChecks = std::to_array<Check>({
    {overLimit},
    {nearLimit},
    {vagueMemo},
    {unusualVendor, Lack::History},
    {unusualAmount},
    {accountChanged, Lack::Account, true},
    {sharedAccount, Lack::Account, true},
    {staffAccount, Lack::Account, true},
    {dormantVendor, Lack::Account, true},
    {blocked, {}, true},
    {heldCountry, {}, true},
    {invalidAccount, Lack::Account},
    {secondApproval},
    {roundAmount},
    {weekend},
    {sanctions, Lack::SanctionsList, true},
    {readersDoubts},
    {rejectedBefore},
    // After those that may hold a credit, which then cancels nothing.
    {duplicates},
    {splits},
    {secondPersonStillNeeded},
    {duplicatesElsewhere},
    {duplicatesOfUnreadRows},
    {lookAlikeVendors, {}, true},
});

} // namespace countersign::checks
