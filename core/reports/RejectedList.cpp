#include "core/reports/RejectedList.h"

#include "core/base/Text.h"
#include "core/reports/sheets/Sheet.h"

namespace countersign::reports {

QByteArray rejectedList(const Batch &batch)
{
    Sheet sheet{
        .headings =
            u"line date vendor amount currency reference invoice_date memo reason decided_by"_s.split(u' ')};
    for (const PaymentRecord &record : batch.payments) {
        if (record.status != Status::Rejected)
            continue;
        const Payment &payment = record.payment;
        sheet.rows.append({qint64(payment.line), payment.date, payment.vendor, payment.amount,
                           payment.amount.currency.code(), payment.reference, payment.invoiceDate,
                           payment.memo, record.reason,
                           record.officer.isEmpty() ? u"policy"_s : record.officer});
    }
    return toCsv(sheet);
}

} // namespace countersign::reports
