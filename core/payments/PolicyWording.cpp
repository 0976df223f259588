#include "core/payments/PolicyWording.h"

#include "core/base/Text.h"
#include "core/payments/Policy.h"

namespace countersign {

QList<PolicyField> policyFields()
{
    return {
        {u"currency"_s, Tr::tr("Default currency"),
         Tr::tr("Rows that name no currency are taken to be in this one. Give its three letters.")},
        {u"amount_limit"_s, Tr::tr("Hold payments above"),
         Tr::tr("A payment of more than this amount waits for an officer."), true},
        {u"near_limit_percent"_s, Tr::tr("Just under the limit, in %"),
         Tr::tr("A payment that stays this many percent or less below the limit is held too.")},
        {u"four_eyes_above"_s, Tr::tr("Four eyes above"),
         Tr::tr("Above this amount, someone other than whoever brought the run must approve. Leave it empty "
                "to work alone."),
         true},
        {u"duplicate_window_days"_s, Tr::tr("Duplicate window, in days"),
         Tr::tr(
             "Equal payments without a reference are compared if they are this many days apart or fewer.")},
        {u"split_window_days"_s, Tr::tr("Split window, in days"),
         Tr::tr("Payments to one vendor within this many days are added up, to see whether they dodge the "
                "limit.")},
        {u"call_back"_s, Tr::tr("Call-back for a new account"),
         Tr::tr("If it is required, only ringing the vendor makes a new account trusted, and no approval "
                "does.")},
        {u"held_countries"_s, Tr::tr("Hold payments to"),
         Tr::tr("Payments to these countries are held. Give two letters for each, with commas between.")},
        {u"habit_count"_s, Tr::tr("Repeats that make a habit"),
         Tr::tr(
             "After this many occurrences, a repeating payment such as rent counts as the vendor’s habit.")},
        {u"invoice_required_from"_s, Tr::tr("Require an invoice from"),
         Tr::tr("From this amount, a payment without an imported invoice is held. Leave it empty to require "
                "none."),
         true},
        {u"vague_memo_from"_s, Tr::tr("Hold vague memos from"),
         Tr::tr("From this amount, a memo that presses for haste, asks for secrecy or says nothing holds its "
                "payment."),
         true},
        {u"unusual_vendor_from"_s, Tr::tr("Hold new vendors from"),
         Tr::tr("From this amount, a payment to a vendor who was never paid is held."), true},
        {u"unusual_amount_from"_s, Tr::tr("Hold unusual amounts from"),
         Tr::tr("From this amount, a payment is compared with what the vendor got before."), true},
        {u"unusual_amount_factor"_s, Tr::tr("Unusual: times the largest"),
         Tr::tr("A payment is unusual if it is this many times the vendor’s largest so far.")},
        {u"unusual_amount_history"_s, Tr::tr("Unusual: payments needed"),
         Tr::tr("A vendor needs this many earlier payments before any amount counts as unusual.")}};
}

QString titleOfSetting(const QString &key)
{
    if (key == Policy::guidanceKey)
        return Tr::tr("Spending rules");
    const QString name = key.section(u'.', 0, 0);
    const QString currency = key.section(u'.', 1, 1);
    const QList<PolicyField> fields = policyFields();
    const auto field = std::ranges::find(fields, name, &PolicyField::key);
    const QString title =
        field != fields.end() ? field->title : Tr::tr("Limit for %1").arg(key.section(u'.', 2));
    return currency.isEmpty() ? title : u"%1 (%2)"_s.arg(title, currency);
}

} // namespace countersign
