#pragma once

#include "core/checks/common/Line.h"
#include "core/checks/sanctions/Screen.h"
#include "core/matching/invoices/InvoiceBook.h"
#include "core/payments/Policy.h"
#include "core/payments/PolicyException.h"
#include "core/payments/Refusal.h"
#include "core/payments/VendorRecords.h"

#include <stop_token>

namespace countersign::checks {

/// All that a verdict depends on, besides the payments.
struct Rules {
    Policy policy;
    /// Those in force.
    QList<PolicyException> exceptions;
    SanctionsScreen sanctions;
    std::shared_ptr<const VendorRecords> vendors;
    /// Of lists that are out of date.
    QList<Message> warnings;
    QList<Refusal> refusals;
    QList<UnreadRow> unreadHistory;
    /// Under four eyes: the lines that have needed a second person, and are not approved.
    QList<Refusal> unseconded;
    std::shared_ptr<const InvoiceBook> invoices = std::make_shared<InvoiceBook>();
};

struct Request {
    /// All of one batch, and all in the index.
    std::span<const PaymentRecord> lines;
    Scope scope = Scope::Earlier;
    /// Only a first verdict may reject. On a later one, a certain duplicate is held.
    bool mayReject = false;
    bool mostLinesHaveMemos = false;
    std::stop_token stop;
    /// What the reader doubted in the lines' file.
    QList<Doubt> doubts;
    /// Leaves out the checks that no list, master, block or invoice bears on.
    bool isOnlyForNews = false;
};

struct Results {
    /// For each line of the request, the gravest first.
    std::vector<QList<Finding>> findings;
    /// For each line too.
    std::vector<Lacks> lacks;
    /// The checks that had nothing to go on for any line.
    QList<Message> notices;
};

/// Runs every check. The same lines, index and rules always give the same results.
/// Lines that it rejects become void in the index, since they are no original for the next.
Result<Results> run(const Request &request, KnownPayments &index, const Rules &rules);

bool mostHaveMemos(std::span<const PaymentRecord> lines);

} // namespace countersign::checks
