#include "core/reports/VendorLetter.h"

#include "core/base/Text.h"
#include "core/payments/Wording.h"

namespace countersign::reports {

namespace {

QString paymentInLetter(const Payment &payment)
{
    QStringList parts{localDate(payment.date), textOf(payment.amount)};
    if (!payment.reference.isEmpty())
        parts << Tr::tr("invoice %1").arg(payment.reference);
    if (!payment.account.isEmpty())
        parts << Tr::tr("to the account %1").arg(payment.account.inGroups());
    if (!payment.transferId.isEmpty())
        parts << Tr::tr("our reference %1").arg(payment.transferId);
    return "  - "_L1 + parts.join(", "_L1).simplified();
}

} // namespace

QString letterToVendor(const RecoveryCase &one)
{
    const Payment &first = one.original.payment;
    const Payment &second = one.duplicate.payment;
    QStringList paragraphs{second.vendor.simplified(), Tr::tr("Dear Sir or Madam,"),
                           Tr::tr("Our records show that we paid you twice for the same invoice:"),
                           paymentInLetter(first) + u'\n' + paymentInLetter(second)};
    if (one.recovered.minorUnits > 0)
        paragraphs << Tr::tr("Thank you for returning %1.").arg(textOf(one.recovered));
    paragraphs << Tr::tr("Please refund %1 to the account that it came from, or send us a credit note for "
                         "it. If your records show two separate debts, please send us both invoices.")
                      .arg(textOf(one.outstanding()))
               << (Tr::tr("Yours faithfully,") + u'\n' +
                   (first.entity.isEmpty() ? second.entity : first.entity))
                      .trimmed();
    return paragraphs.join("\n\n"_L1) + u'\n';
}

} // namespace countersign::reports
