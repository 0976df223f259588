#include "core/payments/PolicyException.h"

#include "core/base/Message.h"
#include "core/base/Text.h"
#include "core/payments/Keys.h"

namespace countersign {

Message PolicyException::scope() const
{
    const Money &amount = example.amount;
    if (isAboutDuplicates(kind) && keys::isRealReference(example.reference))
        return Message::tr("Repeats of %1 to %2 under the reference %3", "repeats_with_reference")
            .arg(amount, example.vendor, example.reference);
    if (isAboutDuplicates(kind))
        return Message::tr("Repeats of %1 to %2 without a reference", "repeats_without_reference")
            .arg(amount, example.vendor);
    if (kind == FindingKind::VagueMemo)
        return Message::tr("Payments of up to %1 to %2 with the memo “%3”", "payments_with_memo")
            .arg(amount, example.vendor, example.memo);
    return Message::tr("Payments of up to %1 to %2", "payments_up_to").arg(amount, example.vendor);
}

bool PolicyException::covers(const Payment &payment, FindingKind found) const
{
    const bool aboutLimit = kind == FindingKind::OverLimit && found == FindingKind::NearLimit;
    const bool sameKind =
        found == kind || aboutLimit || (isAboutDuplicates(found) && isAboutDuplicates(kind));
    if (!sameKind || payment.amount.currency != example.amount.currency ||
        payment.amount.minorUnits > example.amount.minorUnits ||
        keys::plain(payment.vendor) != keys::plain(example.vendor))
        return false;
    if (!isAboutDuplicates(kind))
        return kind != FindingKind::VagueMemo || keys::plain(payment.memo) == keys::plain(example.memo);

    // The very payment that the officer saw, sent once more, is not the repeat that they expect.
    const bool sameInvoice = example.invoiceDate.isValid() ? payment.invoiceDate == example.invoiceDate
                                                           : payment.date == example.date;
    const auto reference = [](const Payment &of) {
        return keys::isRealReference(of.reference) ? of.reference.toCaseFolded() : QString();
    };
    return payment.amount == example.amount && reference(payment) == reference(example) && !sameInvoice;
}

} // namespace countersign
