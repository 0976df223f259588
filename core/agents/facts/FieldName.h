#pragma once

#include "core/payments/Finding.h"

namespace countersign::agents {

/// What the name of a field in anyone's schema says of its value. A name is understood only if each of its
/// words is: "rejected_total_usd" is, and "amount_at_risk" is not.
struct FieldName {
    enum class Meaning {
        // These say which payment an object is about, the most telling first.
        Payment,
        Id, ///< A payment's, but only beside a vendor or an amount.
        Vendor,
        Name, ///< A vendor's, but only in a list of vendors.
        Reference,
        Currency,
        Amount,
        Date,
        InvoiceDate,
        Memo,
        Status,
        Verdict, ///< A status in a log, but advice in a report.

        Count,
        Sum,
        Total, ///< A count or a sum.
        Batch,
        Citation, ///< The id of some other payment.
        Plain,    ///< No more than its other members say: "payments", "summary", "approved".
        Unknown,
    };

    Meaning meaning = Meaning::Unknown;
    std::optional<countersign::Status> status;
    std::optional<countersign::Currency> currency;
    bool inMinorUnits = false;
    /// It has a word for a payment or several, even if it is not understood.
    bool aboutPayments = false;
    /// As a list, it claims to hold every payment, or every one with `status`.
    bool listsAll = false;
    /// As a list, each entry stands for the payments of one vendor, currency or status.
    bool listsGroups = false;

    /// Takes snake_case, camelCase and words with spaces.
    static FieldName of(const QString &key);
};

} // namespace countersign::agents
