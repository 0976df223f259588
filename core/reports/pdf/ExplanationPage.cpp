#include "core/base/Text.h"
#include "core/payments/Wording.h"
#include "core/reports/Explanation.h"
#include "core/reports/pdf/Document.h"
#include "core/reports/pdf/Phrases.h"

namespace countersign::reports {
namespace {

void addStanding(Document &document, const Explanation &explanation)
{
    const LogEntry &entry = explanation.entry;
    const PaymentRecord &record = entry.record;
    QList<QStringList> facts{
        {Tr::tr("Vendor"), record.payment.vendor},
        {Tr::tr("Amount"), textOf(record.payment.amount)},
        {Tr::tr("Date"), textOf(record.payment.date)},
        {Tr::tr("Source file"),
         Tr::tr("%1, line %2").arg(explanation.source, QString::number(record.payment.line))}};
    if (record.batch == 0)
        facts.append({Tr::tr("Status"), Tr::tr("Imported history")});
    else
        facts += {{Tr::tr("Status"), standingOf(record)}, {Tr::tr("Reason"), reasonOf(record)}};
    if (entry.cause)
        facts.append({Tr::tr("Cause"), titleOf(*entry.cause)});
    if (record.batch != 0 && record.status != Status::Held)
        facts.append({Tr::tr("Decided by"), u"%1, %2"_s.arg(deciderOf(record), utcText(entry.decidedAt))});
    document.facts(facts);
}

/// Two cells to a line, so that a wide export still fits the page.
void addSourceRow(Document &document, const intake::SourceRow &cells)
{
    QList<QStringList> lines;
    for (qsizetype place = 0; place < cells.size(); place += 2)
        lines.append({cells[place].header, cells[place].text, cells.value(place + 1).header,
                      cells.value(place + 1).text});
    const Document::Column header{.kind = Document::Column::Text, .weight = 2};
    const Document::Column value{.kind = Document::Column::Text, .weight = 3};
    document.heading(Tr::tr("In its file"));
    document.table({header, value, header, value}, lines);
}

void addChecks(Document &document, const Explanation &explanation)
{
    QList<QStringList> rows;
    for (const CheckResult &one : explanation.checks) {
        if (one.result != CheckResult::Passed)
            rows.append({titleOf(one), countersign::titleOf(one.check), one.detail});
    }
    document.heading(Tr::tr("Checks"));
    document.table({{}, {}, {.kind = Document::Column::Text}}, rows);
    if (const QString passed = explanation.passedChecks(); !passed.isEmpty())
        document.paragraph(Tr::tr("Looked for, and not found: %1").arg(passed));
}

} // namespace

Result<Pdf> toPdf(const Explanation &explanation)
{
    CS_TRY(Document::requireFonts());
    const QString title = Tr::tr("Payment %1").arg(explanation.entry.record.id);
    Document document(QPageLayout::Portrait);
    document.title(title);
    addStanding(document, explanation);
    addSourceRow(document, explanation.cells());
    addChecks(document, explanation);

    QList<QStringList> steps;
    for (const Step &step : explanation.trail)
        steps.append({utcText(step.time), step.actor, step.text});
    if (!steps.isEmpty()) {
        document.heading(Tr::tr("Trail"));
        document.table({{}, {}, {.kind = Document::Column::Text}}, steps);
    }
    return document.print(
        title,
        Tr::tr("Countersign · %1 · head %2").arg(utcText(explanation.madeAt), explanation.head.hash.left(16)),
        [](int /*percent*/) { return Result<void>(); });
}

} // namespace countersign::reports
