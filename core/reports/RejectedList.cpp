#include "core/reports/RejectedList.h"

#include "core/base/Text.h"

namespace countersign::reports {
namespace {

/// The apostrophe keeps a spreadsheet from running the text as a formula.
QString textCell(QString text)
{
    if (!text.isEmpty() && QStringView(u"=+-@\t\r").contains(text.front()))
        text.prepend(u'\'');
    return u'"' + text.replace(u'"', u"\"\""_s) + u'"';
}

} // namespace

QByteArray rejectedList(const Batch &batch)
{
    // Without the byte-order mark, Excel does not read the file as UTF-8.
    QString csv =
        u"\uFEFFline,date,vendor,amount,currency,reference,invoice_date,memo,reason,decided_by\r\n"_s;
    for (const PaymentRecord &record : batch.payments) {
        if (record.status != Status::Rejected)
            continue;
        const Payment &payment = record.payment;
        const QStringList cells{QString::number(payment.line),
                                isoDate(payment.date),
                                textCell(payment.vendor),
                                payment.amount.toDecimal(),
                                payment.amount.currency.code(),
                                textCell(payment.reference),
                                isoDate(payment.invoiceDate),
                                textCell(payment.memo),
                                textCell(record.reason),
                                textCell(record.officer.isEmpty() ? u"policy"_s : record.officer)};
        csv += cells.join(u',') + "\r\n"_L1;
    }
    return csv.toUtf8();
}

} // namespace countersign::reports
