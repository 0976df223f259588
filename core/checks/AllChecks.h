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
    /// What it finds.
    FindingKind kind;
    /// It cannot run where any of these is lacking, and the line then says so.
    Lacks unless;
    /// A list, a master, a block or an invoice bears on it, so it runs as soon as one arrives.
    bool followsNews = false;
    std::array<std::optional<FindingKind>, 2> alsoFinds;
};

LineCheck overLimit, nearLimit, vagueMemo, unusualVendor, unusualAmount, accountChanged,
    accountChangedInMaster, paidThroughStranger, sharedAccount, staffAccount, dormantVendor, blocked,
    heldCountry, invalidAccount, secondApproval, roundAmount, weekend;
VendorCheck duplicates, rejectedBefore, sanctions, readersDoubts, splits, secondPersonStillNeeded;
BatchCheck duplicatesElsewhere, duplicatesOfUnreadRows, lookAlikeVendors, accountsInMemos,
    lookAlikesOfBlocked, invoices;

/// In the order in which they run.
inline constexpr auto allChecks = std::to_array<Check>({
    {overLimit, FindingKind::OverLimit},
    {nearLimit, FindingKind::NearLimit},
    {vagueMemo, FindingKind::VagueMemo},
    {unusualVendor, FindingKind::UnusualVendor, Lack::History},
    {unusualAmount, FindingKind::UnusualAmount},
    {accountChanged, FindingKind::AccountChanged, Lack::Account, true},
    {accountChangedInMaster, FindingKind::AccountChanged, {}, true},
    {paidThroughStranger, FindingKind::AccountChanged, Lack::Account, true},
    {sharedAccount, FindingKind::SharedAccount, Lack::Account, true},
    {staffAccount, FindingKind::StaffAccount, Lack::Account, true},
    {dormantVendor, FindingKind::DormantVendor, Lack::Account, true},
    {blocked, FindingKind::Blocked, {}, true},
    {heldCountry, FindingKind::Country, {}, true},
    {invalidAccount, FindingKind::InvalidAccount, Lack::Account},
    {secondApproval, FindingKind::SecondApproval},
    {roundAmount, FindingKind::RoundAmount},
    {weekend, FindingKind::Weekend},
    {sanctions, FindingKind::Sanctions, Lack::SanctionsList, true},
    {readersDoubts,
     FindingKind::DoubtfulReading,
     {},
     false,
     {FindingKind::FlaggedInSource, FindingKind::Unpayable}},
    {rejectedBefore, FindingKind::RejectedBefore},
    // After those that may hold a credit, which then cancels nothing.
    {duplicates, FindingKind::Duplicate, {}, false, {FindingKind::PossibleDuplicate}},
    {splits, FindingKind::Split},
    {secondPersonStillNeeded, FindingKind::SecondApproval},
    {duplicatesElsewhere, FindingKind::PossibleDuplicate},
    {duplicatesOfUnreadRows, FindingKind::PossibleDuplicate},
    {lookAlikeVendors, FindingKind::AccountChanged, {}, true},
    {accountsInMemos, FindingKind::VagueMemo, {}, true},
    {lookAlikesOfBlocked, FindingKind::Blocked, {}, true},
    {invoices, FindingKind::InvoiceMismatch, {}, true, {FindingKind::InvoiceMissing}},
});

} // namespace countersign::checks
