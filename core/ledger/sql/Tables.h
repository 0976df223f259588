#pragma once

#include "core/base/Text.h"
#include "core/payments/Payment.h"

#include <QStringView>

#include <array>

/// The tables of the record. This list gives their columns, what an officer's role may write, and what a copy
/// takes along.
namespace countersign::ledger::table {

struct Table {
    QStringView name;
    /// With commas, and the key first.
    QStringView columns;
    /// Those that later events change.
    QStringView changing;
};

inline constexpr Table events{
    u"events", u"id, time, actor, kind, batch_id, payment_id, policy_version, payload, attachment, hash"};
inline constexpr Table attachments{u"attachments", u"sha256, content"};
inline constexpr Table imports{u"imports", u"id, event_id, name, added, already_loaded, undone",
                               u"added, already_loaded, undone"};
inline constexpr Table batches{u"batches", u"id, event_id, name, fingerprint, withdrawn, replaced_by",
                               u"withdrawn, replaced_by"};
/// The columns that were read. Those of paymentDetails follow them, and then those that change.
inline constexpr Table payments{
    u"payments",
    u"id, batch_id, import_id, line, ordinal, date, vendor, amount_minor, currency, reference, invoice_date, "
    u"memo, account, source_text, same_as, row_hash, listed",
    u"status, reason, officer, verdict_id, label, advice, paid_in, release_no, returned, lacks, "
    u"concern, recommended, reason_to_recommend, at_bank, bank_import"};
inline constexpr Table unreadableRows{u"unreadable_rows",
                                      u"event_id, position, line, field, value, message, wording, row_text"};
inline constexpr Table findings{u"findings",
                                u"event_id, position, payment_id, kind, outcome, message, wording, "
                                u"score, related, differing, routine, lasting"};
inline constexpr Table decisions{u"decisions", u"event_id, payment_id, status, reason, officer, overruled"};

/// Each refers only to those before it.
inline constexpr std::array all{events,   attachments,    imports,  batches,
                                payments, unreadableRows, findings, decisions};

} // namespace countersign::ledger::table

namespace countersign::ledger {

/// The columns of a payment that were read, and never change.
inline QString readColumns()
{
    QString columns = table::payments.columns.toString();
    for (const PaymentDetail &detail : paymentDetails)
        columns += ", "_L1 + QLatin1StringView(detail.name);
    return columns;
}

} // namespace countersign::ledger
