#include "core/base/Message.h"
#include "core/base/Text.h"
#include "core/payments/PolicyWording.h"
#include "core/payments/Wording.h"
#include "core/reports/pdf/Document.h"
#include "core/reports/pdf/Phrases.h"

namespace countersign::reports {
namespace {

using Column = Document::Column;
using Rows = QList<QStringList>;

void addBriefing(Document &document, const Briefing &briefing)
{
    if (!briefing.model.isEmpty())
        document.caution(
            Tr::tr("Written by a model (%1), with its figures and payments checked against the ledger: %2")
                .arg(briefing.model, briefing.text));
    else if (!briefing.text.isEmpty())
        document.paragraph(briefing.text);
}

void addRejected(Document &document, const BatchReport &report)
{
    Rows rows;
    for (const LogEntry &entry : report.stopped) {
        const PaymentRecord &record = entry.record;
        rows.append({QString::number(record.id), QString::number(record.batch), record.payment.vendor,
                     textOf(record.payment.amount), titleOf(entry.cause.value_or(Cause::Other)),
                     reasonOf(record), deciderOf(record)});
    }
    if (rows.isEmpty())
        return;
    document.heading(Tr::tr("Rejected, in any version of this run"));
    document.table({{Tr::tr("Payment"), Column::Figure},
                    {Tr::tr("Batch"), Column::Figure},
                    {Tr::tr("Vendor"), Column::Text, 2},
                    {Tr::tr("Amount"), Column::Figure},
                    {Tr::tr("Cause")},
                    {Tr::tr("Reason"), Column::Text, 4},
                    {Tr::tr("Decided by")}},
                   rows);
}

void addOpening(Document &document, const BatchReport &report)
{
    const BatchSummary &batch = report.batch.summary;
    document.title(Tr::tr("Payment review: batch %1").arg(batch.id));
    addBriefing(document, report.briefing);
    const auto byAt = [](const QString &account, const QDateTime &time) {
        return u"%1, %2"_s.arg(account, utcText(time));
    };
    document.facts(
        {{Tr::tr("Source file"), batch.name},
         {Tr::tr("SHA-256 of the source"), batch.sourceSha256},
         {Tr::tr("Brought by"), byAt(batch.broughtBy, batch.reviewedAt)},
         {Tr::tr("Control"),
          report.fourEyes
              ? Tr::tr("Four eyes: above the policy’s amount, whoever brought the batch could not approve.")
              : Tr::tr("Single reviewer: whoever brought the batch could also approve its payments.")},
         {Tr::tr("Report made by"), byAt(report.madeBy, report.madeAt)},
         {Tr::tr("Head of the chain"), Tr::tr("Event %1: %2").arg(report.head.id).arg(report.head.hash)}});
    if (batch.withdrawn) {
        document.caution(batch.replacedBy != 0
                             ? Tr::tr("This batch was replaced by batch %1.").arg(batch.replacedBy)
                             : Tr::tr("This batch was withdrawn."));
    } else if (batch.held.count > 0) {
        document.caution(
            Tr::tr("The review is not finished. Still held: %Ln payment(s).", nullptr, batch.held.count));
    }
    if (batch.unreadable > 0)
        document.caution(
            Tr::tr("Neither checked nor approved: %Ln unreadable row(s).", nullptr, batch.unreadable));
    for (const Message &notice : batch.notices)
        document.caution(notice.translated());
    if (batch.revises != 0)
        document.paragraph(Tr::tr("It replaces batch %1.").arg(batch.revises));
}

void addTotals(Document &document, const Batch &batch)
{
    Rows rows;
    // A row for each currency, so that every count stands beside its own sum.
    const auto add = [&](QString name, std::optional<Status> status, bool byOfficer) {
        std::map<Currency, Tally> tallies;
        for (const PaymentRecord &record : batch.payments) {
            if (status.value_or(record.status) == record.status && (!byOfficer || !record.officer.isEmpty()))
                tallies[record.payment.amount.currency].add(record.payment.amount);
        }
        if (tallies.empty())
            rows.append({name, countText(0), {}});
        for (const auto &[currency, tally] : tallies)
            rows.append(
                {std::exchange(name, {}), countText(tally.count), textOf(tally.totals.sums().first())});
    };
    for (const Status status : {Status::Approved, Status::Rejected}) {
        add(textOf(status), status, false);
        add(u" "_s + Tr::tr("of which by an officer"), status, true);
    }
    add(textOf(Status::Held), Status::Held, false);
    add(Tr::tr("All payments"), std::nullopt, false);
    document.heading(Tr::tr("Totals"));
    document.table(
        {{Tr::tr("Status")}, {Tr::tr("Payments"), Column::Figure}, {Tr::tr("Amount"), Column::Figure}}, rows);
}

void addReleases(Document &document, const BatchReport &report)
{
    Rows rows;
    for (const ReleaseMade &release : report.releases) {
        rows.append({QString::number(release.number), utcText(release.time), release.officer,
                     countText(release.released.count), textOf(release.released.totals), release.sha256});
    }
    document.section(Tr::tr("Releases to the bank"), Tr::tr("Nothing has been released."),
                     {{Tr::tr("Number"), Column::Figure},
                      {Tr::tr("Time")},
                      {Tr::tr("Officer")},
                      {Tr::tr("Payments"), Column::Figure},
                      {Tr::tr("Amount"), Column::Figure},
                      {Tr::tr("SHA-256 of the file"), Column::Text}},
                     rows);
}

void addStopped(Document &document, const Batch &batch)
{
    Rows rows;
    for (const PaymentRecord &record : batch.payments) {
        QStringList found;
        for (const Finding &finding : record.findings) {
            if (finding.outcome != Outcome::Note)
                found << Tr::tr("%1: %2").arg(titleOf(finding.kind), finding.message.translated());
        }
        if (!found.isEmpty()) {
            rows.append({QString::number(record.payment.line), record.payment.vendor,
                         textOf(record.payment.amount), found.join(u'\n'), standingOf(record),
                         deciderOf(record)});
        }
    }
    document.section(Tr::tr("Payments that the checks stopped"), Tr::tr("The checks stopped no payment."),
                     {{Tr::tr("Line"), Column::Figure},
                      {Tr::tr("Vendor"), Column::Text, 2},
                      {Tr::tr("Amount"), Column::Figure},
                      {Tr::tr("Findings"), Column::Text, 5},
                      {Tr::tr("Status")},
                      {Tr::tr("Decided by")}},
                     rows);
}

void addDecisions(Document &document, const BatchReport &report)
{
    Rows rows;
    for (const OfficersDecision &decision : report.decisions) {
        const Payment &payment = report.batch.payments[decision.place].payment;
        const QString status = textOf(decision.status);
        rows.append({utcText(decision.time), decision.officer, QString::number(payment.line), payment.vendor,
                     textOf(payment.amount),
                     decision.overrules ? Tr::tr("%1, overruling").arg(status) : status, decision.reason});
    }
    document.section(Tr::tr("Decisions by officers"),
                     Tr::tr("No officer has decided a payment of this batch."),
                     {{Tr::tr("Time")},
                      {Tr::tr("Officer")},
                      {Tr::tr("Line"), Column::Figure},
                      {Tr::tr("Vendor"), Column::Text, 2},
                      {Tr::tr("Amount"), Column::Figure},
                      {Tr::tr("Decision")},
                      {Tr::tr("Reason"), Column::Text, 3}},
                     rows);
}

void addNotes(Document &document, const BatchReport &report)
{
    Rows rows;
    for (const OfficersNote &note : report.notes) {
        const Payment &payment = report.batch.payments[note.place].payment;
        rows.append(
            {utcText(note.time), note.officer, QString::number(payment.line), payment.vendor, note.text});
    }
    document.section(Tr::tr("Notes"), Tr::tr("No officer has written a note."),
                     {{Tr::tr("Time")},
                      {Tr::tr("Officer")},
                      {Tr::tr("Line"), Column::Figure},
                      {Tr::tr("Vendor"), Column::Text},
                      {Tr::tr("Note"), Column::Text, 3}},
                     rows);
}

void addUnreadable(Document &document, const Batch &batch)
{
    Rows rows;
    for (const UnreadableRow &row : batch.unreadable)
        rows.append(
            {QString::number(row.line), wordForField(row.column), row.value, row.message.translated()});
    document.section(Tr::tr("Unreadable rows"), Tr::tr("Every row could be read."),
                     {{Tr::tr("Line"), Column::Figure},
                      {Tr::tr("Column")},
                      {Tr::tr("Value"), Column::Text},
                      {Tr::tr("Cause"), Column::Text}},
                     rows);
}

void addPolicy(Document &document, const QList<PolicyInForce> &policies)
{
    document.heading(Tr::tr("The policy"));
    const Policy *before = nullptr;
    for (const PolicyInForce &one : policies) {
        const QString sentence = before ? Tr::tr("Changed after the review, to version %1, by %2 on %3:")
                                        : Tr::tr("At the review: version %1, set by %2 on %3.");
        document.paragraph(one.version == 0
                               ? Tr::tr("At the review: the default policy.")
                               : sentence.arg(QString::number(one.version), one.setBy, utcText(one.since)));
        document.table({{Tr::tr("Setting")}, {Tr::tr("Value"), Column::Figure}},
                       settingRows(before ? changesBetween(*before, one.policy) : one.policy.settings()));
        before = &one.policy;
    }
    document.paragraph(Tr::tr("Amounts are in the policy’s currency, and are scaled to other currencies by "
                              "their rough size, unless a setting names the currency."));
}

void addRules(Document &document, const BatchReport &report)
{
    Rows exceptions;
    for (const PolicyException &one : report.exceptions)
        exceptions.append(
            {titleOf(one.kind), one.scope().translated(), one.officer, textOf(one.expires), one.reason});
    document.section(Tr::tr("Standing exceptions"),
                     Tr::tr("No finding was marked as expected when the checks ran."),
                     {{Tr::tr("Finding")},
                      {Tr::tr("Covers"), Column::Text},
                      {Tr::tr("Officer")},
                      {Tr::tr("Expires")},
                      {Tr::tr("Reason"), Column::Text}},
                     exceptions);
    Rows lists;
    for (const SanctionsList &list : report.sanctionsLists)
        lists.append({list.title, countText(list.names), utcText(list.importedAt), list.importedBy});
    document.section(
        Tr::tr("Sanctions lists"), Tr::tr("No list was loaded when the checks ran."),
        {{Tr::tr("List")}, {Tr::tr("Names"), Column::Figure}, {Tr::tr("Imported")}, {Tr::tr("Officer")}},
        lists);
}

void addAllPayments(Document &document, const Batch &batch)
{
    Rows rows;
    for (const PaymentRecord &record : batch.payments) {
        const Payment &payment = record.payment;
        rows.append({QString::number(payment.line), textOf(payment.date), payment.vendor, payment.reference,
                     payment.memo, textOf(payment.amount), standingOf(record), deciderOf(record)});
    }
    document.section(Tr::tr("All payments"), Tr::tr("This batch has no readable payments."),
                     {{Tr::tr("Line"), Column::Figure},
                      {Tr::tr("Date")},
                      {Tr::tr("Vendor"), Column::Text},
                      {Tr::tr("Reference")},
                      {Tr::tr("Memo"), Column::Text},
                      {Tr::tr("Amount"), Column::Figure},
                      {Tr::tr("Status")},
                      {Tr::tr("Decided by")}},
                     rows);
}

} // namespace

Result<Pdf> toPdf(const BatchReport &report, const Progress &progress)
{
    CS_TRY(Document::requireFonts());
    Document document;
    addOpening(document, report);
    addTotals(document, report.batch);
    addRejected(document, report);
    addReleases(document, report);
    addStopped(document, report.batch);
    addDecisions(document, report);
    addNotes(document, report);
    addUnreadable(document, report.batch);
    addPolicy(document, report.policies);
    addRules(document, report);
    document.heading(Tr::tr("Checking this report"));
    document.paragraph(
        Tr::tr(
            "The ledger records this file’s SHA-256 in an event after event %1, the head of its "
            "chain. “countersign-cli verify” checks the chain, and the batch’s full export lists that event.")
            .arg(report.head.id));
    addAllPayments(document, report.batch);

    const BatchId batch = report.batch.summary.id;
    return document.print(Tr::tr("Payment review: batch %1").arg(batch),
                          Tr::tr("Countersign · batch %1 · %2 · head %3")
                              .arg(QString::number(batch), utcText(report.madeAt), report.head.hash.left(16)),
                          progress);
}

} // namespace countersign::reports
