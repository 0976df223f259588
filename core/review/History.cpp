#include "core/review/History.h"

#include "core/base/Json.h"
#include "core/base/Message.h"
#include "core/base/Text.h"
#include "core/checks/Scan.h"
#include "core/ledger/cache/Index.h"
#include "core/ledger/projections/Changes.h"
#include "core/ledger/records/Imports.h"
#include "core/ledger/records/PaymentQueries.h"
#include "core/payments/Risk.h"
#include "core/review/rules/Rules.h"
#include "core/review/runs/Rechecker.h"
#include "core/review/sources/HistoryMatching.h"
#include "core/review/sources/Sources.h"
#include "core/review/workspace/Guards.h"

namespace countersign::review {
namespace {

/// Stores the rows that are not loaded yet, marks the lines that they show as paid, and adds to the report.
Result<void> storeRows(Session &session, ledger::ImportWriter &writer, ImportId import,
                       const QList<Payment> &rows, const KnownRows &known, ledger::Changes &changes,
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
        changes.add(line,
                    ledger::Paid{import, Message::tr("line %1 of import %2 shows it on %3", "shown_by_import")
                                             .arg(rows[row].line, import, rows[row].date)});
        if (confirms)
            ++report.confirmed;
        else
            report.paidWithoutApproval << line;
    }
    return {};
}

/// Brings back the rows that this import had left out because an import that is now undone had them.
Result<void> restoreOverlap(Session &session, ImportId import, const QList<Payment> &rows)
{
    CS_LET(known, matchHistory(session.ledger, rows));
    if (std::ranges::all_of(known.loaded, std::identity()))
        return {};
    CS_LET(firstId, session.ledger.database().nextId(u"payments"_s));
    ledger::ImportWriter writer(session.ledger, import, firstId);
    ledger::Changes changes(session.ledger);
    ImportReport report;
    CS_TRY(storeRows(session, writer, import, rows, known, changes, report));
    CS_TRY(writer.finishRestoring(report.added));
    return changes.store();
}

/// The other imports that stand and have left rows out, oldest first.
Result<QList<ImportId>> importsOverlapping(ledger::Ledger &ledger, ImportId undone)
{
    CS_LET(imports, ledger::allImports(ledger));
    const auto found = std::ranges::find(imports, undone, &Import::id);
    if (found == imports.end())
        return fail(ErrorCode::NotFound, Tr::tr("There is no import %1.").arg(undone));
    if (found->undone)
        return fail(ErrorCode::Refused, Tr::tr("Import %1 was already undone.").arg(undone));
    QList<ImportId> ids;
    for (const Import &other : std::as_const(imports)) {
        if (other.id != undone && !other.undone && other.alreadyLoaded > 0)
            ids.prepend(other.id);
    }
    return ids;
}

Result<Proposed> undo(Session &session, ImportId import, const QString &why,
                      const QMap<ImportId, QList<Payment>> &overlapping)
{
    CS_LET(ids, importsOverlapping(session.ledger, import));
    if (ids != overlapping.keys())
        return outdated();
    CS_LET(proposed, passGateOrPropose(session.ledger,
                                       access::UndoImport{{Intent::about(Act::UndoImport, import)}}, why));
    if (proposed)
        return proposed;
    CS_TRY(ledger::undoImport(session.ledger, import, why));

    CS_LET(paid, ledger::paymentsPaidIn(session.ledger, import));
    ledger::Changes changes(session.ledger);
    for (const PaymentRecord &line : std::as_const(paid))
        changes.add(line, ledger::Paid{0, Message::tr("import %1 was undone", "import_undone").arg(import)});
    CS_TRY(changes.store());
    for (const auto [other, rows] : overlapping.asKeyValueRange())
        CS_TRY(restoreOverlap(session, other, rows));
    const auto isGone = [](const PaymentRecord &original) {
        return original.batch == 0 && original.withdrawn;
    };
    CS_TRY(reopenDuplicates(session, isGone, Message::tr("taken out of history", "fate_undone")));
    return std::nullopt;
}

Result<void> askForTrust(Session &session, ImportId import, ImportReport &report)
{
    CS_LET(untrusted, ledger::untrustedImports(session.ledger));
    CS_LET(proposed, untrusted.contains(import) ? acts::trustImport(session, import, {}) : Proposed());
    if (proposed)
        report.proposed << *proposed;
    return {};
}

Result<HistoryScan> scan(Session &session)
{
    session.report(10, Tr::tr("Looking for payments that were made twice"));
    CS_LET(policy, ledger::currentPolicy(session.ledger));
    CS_LET(index, ledger::loadKnownPayments(session.ledger, ledger::Trust::Everything));
    HistoryScan result;
    for (const matching::VendorSlice &slice : index.slices()) {
        slice.forEach([&](const matching::Indexed &payment) {
            result.scanned += payment.isTrusted() && payment->isEcho == 0 ? 1 : 0;
        });
    }
    CS_LET(found, checks::scanForDuplicates(index, policy, session.stop));
    QList<PaymentId> ids;
    for (const checks::PaidTwice &twice : std::as_const(found))
        ids << twice.payment << twice.finding.related.first();
    CS_LET(records, ledger::paymentsWithIds(session.ledger, ids));

    for (qsizetype i = 0; i < found.size(); ++i) {
        // An approved line that has not left is the queue's business, and nothing to recover.
        if (records[2 * i].batch != 0 && records[2 * i].isReleasable())
            continue;
        result.duplicates.append({records[2 * i], records[2 * i + 1], found[i].finding});
        result.recoverable.add(records[2 * i].payment.amount);
    }
    std::ranges::sort(result.duplicates, std::greater(), [](const LikelyDuplicate &one) {
        return std::pair(stakeOf(one.duplicate.payment.amount, one.finding.score), one.duplicate.id);
    });
    return result;
}

} // namespace

Result<Workspace::Work<Proposed>> acts::prepareUndo(Session &session, ImportId import, const QString &why)
{
    CS_LET(ids, importsOverlapping(session.ledger, import));
    QMap<ImportId, QList<Payment>> overlapping;
    for (const ImportId other : std::as_const(ids)) {
        CS_LET(source, ledger::sourceOfImport(session.ledger, other));
        CS_LET(reading, intake::read({source.details.name, source.bytes},
                                     optionsOf(source, intake::Purpose::History), session.stop));
        overlapping.insert(other, reading.payments);
    }
    return [import, why, overlapping](Session &writing) { return undo(writing, import, why, overlapping); };
}

Result<Proposed> acts::trustImport(Session &session, ImportId import, const QString &why)
{
    CS_LET(proposed, passGateOrPropose(session.ledger,
                                       access::TrustImport{{Intent::about(Act::TrustImport, import)}}, why));
    if (!proposed)
        CS_TRY(session.ledger.append(ledger::event::importTrusted, 0, {{"import", import}}));
    return proposed;
}

Result<void> importWithin(Session &session, const ReadInput &read, ImportReport &total)
{
    ledger::Ledger &ledger = session.ledger;
    const QList<Payment> &rows = read.reading.payments;
    total.unreadable += read.reading.unreadable;
    total.warnings += read.reading.warnings;
    CS_LET(known, matchHistory(ledger, rows));
    CS_LET(imports, ledger::allImports(ledger));

    const auto isSameFile = [&](const Import &import) {
        return !import.undone && import.sourceSha256 == read.source.sha256;
    };
    if (const auto same = std::ranges::find_if(imports, isSameFile);
        same != imports.end() && std::ranges::all_of(known.loaded, std::identity())) {
        total.alreadyLoaded += int(rows.size());
        return same->added > 0 ? askForTrust(session, same->id, total) : Result<void>();
    }

    const ImportId import = imports.size() + 1;
    CS_LET(firstId, ledger.database().nextId(u"payments"_s));
    ledger::ImportWriter writer(ledger, import, firstId);
    ledger::Changes changes(ledger);
    const int addedBefore = total.added;
    CS_TRY(storeRows(session, writer, import, rows, known, changes, total));
    const int added = total.added - addedBefore;
    CS_TRY(rememberAnswers(ledger, read));
    CS_LET(policy, ledger::currentPolicy(ledger));
    CS_TRY(
        writer.finishImport(read.source, added, int(rows.size()) - added, policy.fourEyesAbove.has_value()));
    total.imports << import;
    CS_TRY(changes.store());
    // Rows that only confirm approved payments have nothing to vouch for.
    return added > 0 ? askForTrust(session, import, total) : Result<void>();
}

Future<ImportReport> importHistory(Workspace &workspace, const QList<Input> &inputs, std::stop_token stop)
{
    const auto readAll = [inputs](Session &session) -> Result<Workspace::Work<ImportReport>> {
        QList<ReadInput> files;
        for (const Input &input : inputs) {
            Result<ReadInput> read = readInput(session, input, intake::Purpose::History);
            if (!read && inputs.size() > 1 && !read.error().message.contains(input.source.name))
                return fail(read.error().code, u"%1: %2"_s.arg(input.source.name, read.error().message));
            CS_TRY(read);
            files << std::move(*read);
        }
        return [files](Session &writing) -> Result<ImportReport> {
            CS_TRY(passGate(writing.ledger, access::ImportHistory()));
            ImportReport report;
            for (const ReadInput &file : files)
                CS_TRY(importWithin(writing, file, report));
            return report;
        };
    };
    return workspace.prepareAndWrite<ImportReport>(readAll, std::move(stop));
}

Future<QList<Import>> listImports(Workspace &workspace)
{
    return workspace.read<QList<Import>>([](Session &session) { return ledger::allImports(session.ledger); });
}

Future<Proposed> undoImport(Workspace &workspace, ImportId import, const QString &reason)
{
    return workspace.prepareAndWrite<Proposed>([import, reason](Session &session) {
        return requireReason(reason).and_then(
            [&](const QString &why) { return acts::prepareUndo(session, import, why); });
    });
}

Future<HistoryScan> scanHistory(Workspace &workspace, std::stop_token stop)
{
    return workspace.readAtLength<HistoryScan>(scan, std::move(stop));
}

} // namespace countersign::review
