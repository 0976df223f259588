#include "core/reports/RejectedList.h"

#include "core/base/Text.h"
#include "core/intake/common/Attempt.h"
#include "core/reports/sheets/Sheet.h"

namespace countersign::reports {

namespace {

/// By line, for a table. Any other format's unreadable row has all that was found of it already.
QHash<int, QStringList> unreadableTextOf(const Batch &batch, const intake::Source &source,
                                         const intake::ReadOptions &options)
{
    QHash<int, QStringList> texts;
    if (batch.unreadable.isEmpty())
        return texts;
    const Result<intake::Examination> read = intake::examine(source, options);
    if (!read || !read->table)
        return texts;
    size_t index = 0;
    std::ignore = read->table->forEachRow([&](const intake::Row &row) {
        if (index < read->roles.size() && read->roles[index++] == intake::RowRole::Unreadable)
            texts[row.line] << row.toText();
        return true;
    });
    return texts;
}

Sheet emptyRejectedList()
{
    return {
        .headings =
            u"line date vendor amount currency reference invoice_date memo reason decided_by unreadable_row transfer_id"_s
                .split(u' ')};
}

} // namespace

bool isRejectedList(const QByteArray &bytes)
{
    return bytes.startsWith(toCsv(emptyRejectedList()));
}

QByteArray rejectedList(const Batch &batch, const QHash<PaymentId, QString> &messages,
                        const intake::Source &source, const intake::ReadOptions &options)
{
    Sheet sheet = emptyRejectedList();
    for (const PaymentRecord &record : batch.payments) {
        if (record.status != Status::Rejected)
            continue;
        const Payment &payment = record.payment;
        sheet.rows.append({qint64(payment.line),
                           payment.date,
                           payment.vendor,
                           payment.amount,
                           payment.amount.currency.code(),
                           payment.reference,
                           payment.invoiceDate,
                           payment.memo,
                           record.officer.isEmpty()
                               ? record.reason
                               : messages.value(record.id, u"Not approved for payment."_s),
                           record.officer.isEmpty() ? u"policy"_s : record.officer,
                           {},
                           payment.transferId});
    }
    QHash<int, QStringList> texts = unreadableTextOf(batch, source, options);
    for (const UnreadableRow &row : batch.unreadable) {
        QStringList &onItsLine = texts[row.line];
        sheet.rows.append({qint64(row.line),
                           {},
                           {},
                           {},
                           {},
                           {},
                           {},
                           {},
                           u"Not read, and not paid. %1"_s.arg(row.message.text()),
                           u"policy"_s,
                           onItsLine.isEmpty() ? row.value : onItsLine.takeFirst(),
                           {}});
    }
    return toCsv(sheet);
}

} // namespace countersign::reports
