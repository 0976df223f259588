#include "core/base/Text.h"
#include "core/reports/BatchReport.h"

namespace countersign::reports {
namespace {

QString factBeside(const PaymentRecord &record)
{
    return record.withdrawn      ? u"withdrawn"_s
           : record.returned     ? u"returned"_s
           : record.paid != 0    ? u"paid"_s
           : record.release != 0 ? u"released"_s
                                 : QString();
}

Sheet totalsSheet(const Batch &batch)
{
    QMap<std::pair<Currency, Status>, Tally> tallies;
    for (const PaymentRecord &record : batch.payments)
        tallies[{record.payment.amount.currency, record.status}].add(record.payment.amount);
    Sheet sheet = emptySheet(u"Totals"_s, u"status payments amount currency"_s);
    for (const auto &[key, tally] : tallies.asKeyValueRange())
        sheet.rows.append({nameOf(key.second), qint64(tally.count),
                           tally.totals.sums().first().withinOneFile(), key.first.code()});
    return sheet;
}

Sheet decisionsSheet(const BatchReport &report)
{
    Sheet sheet =
        emptySheet(u"Decisions"_s, u"time_utc officer id line vendor amount currency status kind reason"_s);
    for (const OfficersDecision &decision : report.decisions) {
        const PaymentRecord &record = report.batch.payments[decision.place];
        const Payment &payment = record.payment;
        sheet.rows.append({decision.time, decision.officer, record.id, qint64(payment.line), payment.vendor,
                           payment.amount, payment.amount.currency.code(), nameOf(decision.status),
                           decision.overrules ? u"overruling"_s : u"decision"_s, decision.reason});
    }
    return sheet;
}

Sheet notesSheet(const BatchReport &report)
{
    Sheet sheet = emptySheet(u"Notes"_s, u"time_utc officer id line vendor note"_s);
    for (const OfficersNote &note : report.notes) {
        const PaymentRecord &record = report.batch.payments[note.place];
        sheet.rows.append({note.time, note.officer, record.id, qint64(record.payment.line),
                           record.payment.vendor, note.text});
    }
    return sheet;
}

Sheet unreadableSheet(const Batch &batch)
{
    Sheet sheet = emptySheet(u"Unreadable"_s, u"line column value message"_s);
    for (const UnreadableRow &row : batch.unreadable)
        sheet.rows.append({qint64(row.line), row.column, row.value, row.message.text()});
    return sheet;
}

Sheet policySheet(const BatchReport &report)
{
    Sheet sheet = emptySheet(u"Policy"_s, u"version setting value set_by since_utc"_s);
    for (const PolicyInForce &one : report.policies) {
        for (const PolicySetting &setting : one.policy.settings()) {
            bool isNumber = false;
            const double number = setting.value.toDouble(&isNumber);
            sheet.rows.append({qint64(one.version), setting.key,
                               isNumber ? SheetValue(number) : SheetValue(setting.value), one.setBy,
                               one.since});
        }
    }
    return sheet;
}

Sheet exceptionsSheet(const BatchReport &report)
{
    Sheet sheet = emptySheet(u"Exceptions"_s, u"finding scope officer expires reason"_s);
    for (const PolicyException &one : report.exceptions)
        sheet.rows.append({nameOf(one.kind), one.scope().text(), one.officer, one.expires, one.reason});
    return sheet;
}

Sheet recordSheet(const BatchReport &report)
{
    const BatchSummary &batch = report.batch.summary;
    Sheet sheet = emptySheet(u"Record"_s, u"fact value"_s);
    sheet.rows = {{u"batch"_s, batch.id},
                  {u"source"_s, batch.name},
                  {u"source_sha256"_s, batch.sourceSha256},
                  {u"brought_by"_s, batch.broughtBy},
                  {u"reviewed_utc"_s, batch.reviewedAt},
                  {u"review"_s, report.fourEyes ? u"four eyes"_s : u"single reviewer"_s},
                  {u"exported_by"_s, report.madeBy},
                  {u"exported_utc"_s, report.madeAt},
                  {u"head_event"_s, report.head.id},
                  {u"head"_s, report.head.hash}};
    if (batch.revises != 0)
        sheet.rows.append({u"revises"_s, batch.revises});
    if (batch.replacedBy != 0)
        sheet.rows.append({u"replaced_by"_s, batch.replacedBy});
    for (const SanctionsList &list : report.sanctionsLists)
        sheet.rows.append({u"sanctions_list"_s, list.title});
    for (const QString &notice : textsOf(batch.notices))
        sheet.rows.append({u"notice"_s, notice});
    return sheet;
}

} // namespace

Sheet paymentsSheet(const BatchReport &report)
{
    QHash<qsizetype, QDateTime> decidedAt;
    for (const OfficersDecision &decision : report.decisions)
        decidedAt.insert(decision.place, decision.time);
    QHash<qsizetype, QStringList> notes;
    for (const OfficersNote &note : report.notes)
        notes[note.place] << u"%1: %2"_s.arg(note.officer, note.text);

    Sheet sheet =
        emptySheet(u"Payments"_s,
                   u"batch id line date vendor amount currency reference invoice_date memo account status "
                   "reason decided_by decided_utc findings outcome release label"_s);
    for (const PaymentDetail &detail : paymentDetails)
        sheet.headings << QString::fromLatin1(detail.name);
    sheet.headings << u"not_checked"_s << u"notes"_s;
    for (const PaymentRecord &record : report.batch.payments) {
        const Payment &payment = record.payment;
        const bool byOfficer = !record.officer.isEmpty();
        QStringList findings;
        for (const Finding &finding : record.findings)
            findings << nameOf(finding.kind);
        sheet.rows.append({record.batch, record.id, qint64(payment.line), payment.date, payment.vendor,
                           payment.amount, payment.amount.currency.code(), payment.reference,
                           payment.invoiceDate, payment.memo, payment.account.text(), nameOf(record.status),
                           record.reason, byOfficer ? record.officer : u"policy"_s,
                           byOfficer ? decidedAt.value(sheet.rows.size()) : QDateTime(), findings.join(u' '),
                           factBeside(record), unlessZero(record.release), record.advice.label});
        for (const PaymentDetail &detail : paymentDetails)
            sheet.rows.last() << payment.*detail.text;
        sheet.rows.last() << namesOfChecksNotRun(record.lacks).join(u' ')
                          << notes.value(sheet.rows.size() - 1).join(u'\n');
    }
    return sheet;
}

QList<Sheet> allSheets(const BatchReport &report)
{
    return {paymentsSheet(report),         totalsSheet(report.batch), decisionsSheet(report),
            unreadableSheet(report.batch), policySheet(report),       exceptionsSheet(report),
            recordSheet(report),           notesSheet(report)};
}

} // namespace countersign::reports
