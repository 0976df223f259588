#include "core/payments/PolicyWording.h"

#include "core/base/Text.h"
#include "core/payments/Policy.h"

namespace countersign {

QList<PolicyField> policyFields()
{
    return {{u"currency"_s, Tr::tr("Default currency")},
            {u"amount_limit"_s, Tr::tr("Hold payments above"), true},
            {u"near_limit_percent"_s, Tr::tr("Just under the limit, in %")},
            {u"four_eyes_above"_s, Tr::tr("Four eyes above"), true},
            {u"duplicate_window_days"_s, Tr::tr("Duplicate window, in days")},
            {u"split_window_days"_s, Tr::tr("Split window, in days")},
            {u"call_back"_s, Tr::tr("Call-back for a new account")},
            {u"held_countries"_s, Tr::tr("Hold payments to")},
            {u"habit_count"_s, Tr::tr("Repeats that make a habit")},
            {u"invoice_required_from"_s, Tr::tr("Require an invoice from"), true},
            {u"vague_memo_from"_s, Tr::tr("Hold vague memos from"), true},
            {u"unusual_vendor_from"_s, Tr::tr("Hold new vendors from"), true},
            {u"unusual_amount_from"_s, Tr::tr("Hold unusual amounts from"), true},
            {u"unusual_amount_factor"_s, Tr::tr("Unusual: times the largest")},
            {u"unusual_amount_history"_s, Tr::tr("Unusual: payments needed")}};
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
