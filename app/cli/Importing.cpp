#include "app/cli/Importing.h"

#include "app/cli/Prose.h"
#include "core/base/Json.h"
#include "core/reports/BankJson.h"
#include "core/reports/BatchJson.h"

namespace countersign::cli {

namespace {

Json toJson(const review::ImportReport &report, bool listsConfirmed)
{
    Json json{{"added", report.added},
              {"already_loaded", report.alreadyLoaded},
              {"unreadable", reports::toJson(report.unreadable)},
              {"confirmed", listsConfirmed ? Json(report.confirmed) : Json(report.confirmed.size())},
              {"returned", report.returned},
              {"paid_without_approval", reports::toJson(report.paidWithoutApproval)},
              {"import", report.imports.isEmpty() ? Json() : Json(report.imports.last())},
              {"imports", report.imports}};
    reports::putAlarms(json, report.alarms);
    return json;
}

QString toProse(const review::ImportReport &report, bool isFromBank)
{
    const QString counts = isFromBank && !report.imports.isEmpty()
                               ? Tr::tr("Entries read: %1. Unreadable: %2.")
                                     .arg(report.added + report.alreadyLoaded)
                                     .arg(report.unreadable.size())
                               : Tr::tr("Added %1, already loaded %2, unreadable %3.")
                                     .arg(report.added)
                                     .arg(report.alreadyLoaded)
                                     .arg(report.unreadable.size());
    QStringList sentences{counts, describeReconciliation(report)};
    for (const ImportId import : report.imports)
        sentences << Tr::tr("Stored as import %1.").arg(import);
    sentences.removeAll(QString());
    return paragraphs({describe(report.unreadable), describe(report.alarms), sentences.join(u' ')});
}

} // namespace

QString describeReconciliation(const review::ImportReport &report)
{
    QStringList sentences;
    if (!report.confirmed.isEmpty())
        sentences << Tr::tr("Approved payments now marked as paid: %1.").arg(report.confirmed.size());
    if (!report.returned.isEmpty())
        sentences
            << Tr::tr("Rejected or returned, and free to be paid again: %1.").arg(report.returned.size());
    if (!report.alarms.isEmpty())
        sentences << Tr::tr("New alarms and questions: %1.").arg(report.alarms.size());
    return sentences.join(u' ');
}

Result<void> importPaid(Call &call, bool isFromBank)
{
    QList<review::Input> inputs;
    for (const QString &path : call.arguments()) {
        CS_LET(input, call.input(path));
        inputs << input;
    }
    CS_LET(report, call.wait(isFromBank ? review::importFromBank(call.workspace(), inputs)
                                        : review::importHistory(call.workspace(), inputs)));
    if (call.workspace().hasWritten())
        call.noteStored(Tr::tr("The import is stored. See it with “history list”."));
    for (const PaymentRecord &record : std::as_const(report.paidWithoutApproval)) {
        report.warnings << Tr::tr("Paid without approval: payment %1, %2 to %3, is %4.")
                               .arg(QString::number(record.id), record.payment.amount.toProse(),
                                    record.payment.vendor, nameOf(record.status));
    }
    warn(report.warnings);
    for (const Proposal &proposal : std::as_const(report.proposed))
        call.noteProposed(proposal);
    return call.answer([&] { return toJson(report, isFromBank); },
                       [&] { return toProse(report, isFromBank); });
}

} // namespace countersign::cli
