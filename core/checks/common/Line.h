#pragma once

#include "core/matching/VendorHistory.h"
#include "core/matching/VendorRegister.h"
#include "core/payments/Import.h"
#include "core/payments/Policy.h"

namespace countersign::matching {
class InvoiceBook;
}

namespace countersign::checks {

using namespace matching;

class Refusals;
class SanctionsScreen;
struct RunLayout;

/// What holds for the whole batch.
struct Context {
    const Policy &policy;
    const VendorRegister &vendors;
    const SanctionsScreen &sanctions;
    const Refusals &refusals;
    const Refusals &unseconded;
    const QList<UnreadRow> &unreadHistory;
    const InvoiceBook &invoices;
    const RunLayout &run;
    Viewpoint viewpoint;
    bool hasHistory = false;
    bool mostLinesHaveMemos = false;
    /// Only a first verdict may reject. On a later one, a certain duplicate is held.
    bool mayReject = false;
    /// What the reader doubted in the batch's file, by ordinal.
    QHash<int, QList<Doubt>> doubts;
};

/// All that a check of one line may look at.
struct Line {
    const Payment &payment;
    Indexed indexed;
    const VendorHistory &vendor;
    const Context &context;

    const PayeeKeys &payee() const { return indexed.vendor->payee; }
    bool hasUntrustedAccount() const
    {
        return indexed->account != 0 && !context.vendors.trusts(payee(), indexed->account);
    }
    bool reaches(const Limit &limit) const
    {
        return payment.amount.minorUnits >=
               context.policy.figureOf(limit, payment.amount.currency).minorUnits;
    }
};

/// All that a check across vendors may look at.
struct AllLines {
    std::span<const Indexed> lines;
    /// Every payment that is known, the lines too.
    std::span<const VendorSlice> payments;
    const Context &context;
};

/// The vendor has been paid nearly as much before or, if it is paid regularly, a third as much.
bool isUsualForVendor(const Line &line);

/// The amount in thousandths of a whole unit, so that figures compare across currencies.
inline qint64 figureOf(const Indexed &payment)
{
    constexpr std::array<qint64, 4> thousandths{1000, 100, 10, 1};
    return payment->amount * thousandths[size_t(payment->currency.decimals())];
}

} // namespace countersign::checks
