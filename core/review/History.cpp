#include "core/review/History.h"

#include "core/base/Recorded.h"
#include "core/base/Text.h"
#include "core/ledger/records/Imports.h"
#include "core/ledger/records/Index.h"
#include "core/ledger/records/PaymentChanges.h"
#include "core/ledger/records/PaymentQueries.h"
#include "core/review/policy/Rules.h"
#include "core/review/runs/Rechecker.h"
#include "core/review/sources/HistoryMatching.h"
#include "core/review/sources/Sources.h"
#include "core/review/workspace/Guards.h"

namespace countersign::review {
namespace {

/// Stores the rows that are not loaded yet, marks the lines that they show as paid, and adds to the report.
Result<void> storeRows(Session &session, ledger::ImportWriter &writer, ImportId import,
                       const QList<Payment> &rows, const KnownRows &known, ledger::PaymentChanges &changes,
                       ImportReport &report)
{
    for (qsizetype row = 0; row < rows.size(); ++row) {
        if (row % matching::IndexBlock::capacity == 0) {
            if (session.stop.stop_requested())
                return cancelled();
            session.report(int(20 + 75 * row / rows.size()),
                           Tr::tr("Storing %n payment(s)", nullptr, int(rows.size())));
        }
        const auto paid = known.pays.find(row);
        const bool confirms = paid != known.pays.end() && paid->status == Status::Approved;
        ++(known.loaded[row] || confirms ? report.alreadyLoaded : report.added);
        if (known.loaded[row])
            continue;
        CS_TRY(writer.add(rows[row], paid != known.pays.end() ? paid->id : 0));
        if (paid == known.pays.end())
            continue;
        PaymentRecord line = *paid;
        line.paid = import;
        changes.paid(line, Recorded::tr("line %1 of import %2 shows it on %3")
                               .arg(rows[row].line)
                               .arg(import)
                               .arg(isoDate(rows[row].date)));
        if (confirms)
            ++report.confirmed;
        else
            report.paidWithoutApproval << line;
    }
    return {};
}

/// Brings back the rows that this import had left out because an import that is now undone had them.
Result<void> restoreOverlap(Session &session, ImportId import)
{
    CS_LET(source, ledger::sourceOfImport(session.ledger, import));
    CS_LET(reading, intake::read({source.name, source.bytes}, optionsOf(source, intake::Purpose::History),
                                 session.stop));
    CS_LET(known, matchHistory(session.ledger, reading.payments));
    if (std::ranges::all_of(known.loaded, std::identity()))
        return {};
    CS_LET(firstId, session.ledger.database().nextId(u"payments"_s));
    ledger::ImportWriter writer(session.ledger, import, firstId);
    ledger::PaymentChanges changes(session.ledger);
    ImportReport report;
    CS_TRY(storeRows(session, writer, import, reading.payments, known, changes, report));
    CS_TRY(writer.finishRestoring(report.added));
    return changes.store();
}

Result<void> undo(Session &session, ImportId import, const QString &reason)
{
    CS_LET(why, requireReason(reason));
    CS_LET(imports, ledger::allImports(session.ledger));
    const auto found = std::ranges::find(imports, import, &Import::id);
    if (found == imports.end())
        return fail(ErrorCode::NotFound, Tr::tr("There is no import %1.").arg(import));
    if (found->undone)
        return fail(ErrorCode::Refused, Tr::tr("Import %1 was already undone.").arg(import));
    CS_TRY(ledger::undoImport(session.ledger, import, why));

    CS_LET(paid, ledger::paymentsPaidIn(session.ledger, import));
    ledger::PaymentChanges changes(session.ledger);
    for (PaymentRecord &line : paid) {
        line.paid = 0;
        changes.paid(line, Recorded::tr("import %1 was undone").arg(import));
    }
    CS_TRY(changes.store());
    std::ranges::reverse(imports);
    for (const Import &other : std::as_const(imports)) {
        if (other.id != import && !other.undone && other.alreadyLoaded > 0)
            CS_TRY(restoreOverlap(session, other.id));
    }
    const auto isGone = [](const PaymentRecord &original) {
        return original.batch == 0 && original.withdrawn;
    };
    return reopenDuplicates(session, isGone, Recorded::tr("taken out of history"));
}

Result<HistoryScan> scan(Session &session)
{
    session.report(10, Tr::tr("Looking for payments that were made twice"));
    CS_LET(policy, currentPolicy(session.ledger));
    CS_LET(index, ledger::loadKnownPayments(session.ledger));
    CS_LET(found, checks::scanForDuplicates(index, policy, session.stop));
    QList<PaymentId> ids;
    for (const checks::PaidTwice &twice : std::as_const(found))
        ids << twice.payment << twice.finding.related.first();
    CS_LET(records, ledger::paymentsWithIds(session.ledger, ids));

    HistoryScan result;
    for (const matching::VendorSlice &slice : index.slices()) {
        slice.forEach([&](const matching::Indexed &payment) {
            result.scanned += *payment.standing != matching::Standing::Void && payment->isEcho == 0 ? 1 : 0;
        });
    }
    for (qsizetype i = 0; i < found.size(); ++i) {
        // An approved line that has not left is the queue's business, and nothing to recover.
        if (records[2 * i].batch != 0 && records[2 * i].isReleasable())
            continue;
        result.duplicates.append({records[2 * i], records[2 * i + 1], found[i].finding});
        result.recoverable.add(records[2 * i].payment.amount);
    }
    std::ranges::sort(result.duplicates, std::greater(), [](const LikelyDuplicate &one) {
        const Money &amount = one.duplicate.payment.amount;
        return std::tuple(amount.minorUnits / amount.currency.scale(), amount.minorUnits, one.duplicate.id);
    });
    return result;
}

} // namespace

Result<void> importWithin(Session &session, const Input &input, ImportReport &total)
{
    ledger::Ledger &ledger = session.ledger;
    CS_LET(read, readInput(session, input, intake::Purpose::History));
    const QList<Payment> &rows = read.reading.payments;
    total.unreadable += read.reading.unreadable;
    total.warnings += read.reading.warnings;
    CS_LET(known, matchHistory(ledger, rows));
    CS_LET(imports, ledger::allImports(ledger));
    const QString sha256 = Sha256::of(input.source.bytes);
    const auto isSameFile = [&](const Import &import) {
        return !import.undone && import.sourceSha256 == sha256;
    };
    if (std::ranges::any_of(imports, isSameFile) && std::ranges::all_of(known.loaded, std::identity())) {
        total.alreadyLoaded += int(rows.size());
        return {};
    }

    const ImportId import = imports.size() + 1;
    CS_LET(firstId, ledger.database().nextId(u"payments"_s));
    ledger::ImportWriter writer(ledger, import, firstId);
    ledger::PaymentChanges changes(ledger);
    const int addedBefore = total.added;
    CS_TRY(storeRows(session, writer, import, rows, known, changes, total));
    const int added = total.added - addedBefore;
    CS_TRY(rememberAnswers(ledger, input, read.reading));
    CS_TRY(writer.finishImport(read.source, added, int(rows.size()) - added));
    total.imports << import;
    return changes.store();
}

Future<ImportReport> importHistory(Workspace &workspace, const QList<Input> &inputs, std::stop_token stop)
{
    const auto importAll = [inputs](Session &session) -> Result<ImportReport> {
        ImportReport report;
        for (const Input &input : inputs) {
            const Result<void> imported = importWithin(session, input, report);
            if (!imported && inputs.size() > 1 && !imported.error().message.contains(input.source.name))
                return fail(imported.error().code,
                            u"%1: %2"_s.arg(input.source.name, imported.error().message));
            CS_TRY(imported);
        }
        return report;
    };
    return workspace.write<ImportReport>(importAll, std::move(stop));
}

Future<QList<Import>> listImports(Workspace &workspace)
{
    return workspace.read<QList<Import>>([](Session &session) { return ledger::allImports(session.ledger); });
}

Future<void> undoImport(Workspace &workspace, ImportId import, const QString &reason)
{
    return workspace.write<void>(
        [import, reason](Session &session) { return undo(session, import, reason); });
}

Future<HistoryScan> scanHistory(Workspace &workspace, std::stop_token stop)
{
    return workspace.readAtLength<HistoryScan>(scan, std::move(stop));
}

} // namespace countersign::review
