#include "core/review/History.h"

#include "core/base/Json.h"
#include "core/base/Message.h"
#include "core/base/Text.h"
#include "core/checks/Scan.h"
#include "core/intake/Formats.h"
#include "core/ledger/cache/Index.h"
#include "core/ledger/projections/Changes.h"
#include "core/ledger/records/Alarms.h"
#include "core/ledger/records/Imports.h"
#include "core/ledger/records/PaymentQueries.h"
#include "core/ledger/records/Recoveries.h"
#include "core/payments/Risk.h"
#include "core/review/imports/Importing.h"
#include "core/review/rules/Rules.h"
#include "core/review/runs/Rechecker.h"
#include "core/review/sources/Sources.h"
#include "core/review/workspace/Guards.h"

namespace countersign::review {
namespace {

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
                      const QMap<ImportId, intake::Reading> &overlapping)
{
    CS_LET(ids, importsOverlapping(session.ledger, import));
    if (ids != overlapping.keys())
        return outdated();
    CS_LET(proposed, passGateOrPropose(session.ledger,
                                       access::UndoImport{{Intent::about(Act::UndoImport, import)}}, why));
    if (proposed)
        return proposed;
    CS_TRY(ledger::undoImport(session.ledger, import, why));

    CS_LET(named, ledger::paymentsNamedBy(session.ledger, import));
    const Message fate = Message::tr("import %1 was undone", "import_undone").arg(import);
    ledger::Changes changes(session.ledger);
    for (const PaymentRecord &line : std::as_const(named)) {
        const bool losesWord = line.bank.import == import && !(line.returned && line.bank.hasFailed());
        if (line.paid == import && (losesWord || line.bank.isAwaited()))
            changes.add(line, ledger::Paid{0, fate, losesWord ? std::optional(BankWord()) : std::nullopt});
        else if (losesWord)
            changes.add(line, ledger::BankAnswered{{}, fate});
    }
    CS_TRY(changes.store());
    for (const auto [other, file] : overlapping.asKeyValueRange())
        CS_TRY(restoreOverlap(session, other, file));
    const auto isGone = [](const PaymentRecord &original) {
        return original.batch == 0 && original.withdrawn;
    };
    CS_TRY(reopenDuplicates(session, isGone, Message::tr("taken out of history", "fate_undone")));
    return std::nullopt;
}

/// The index takes a second booking in a later statement for the first one seen again.
Result<void> addWhatAlarmsKnow(ledger::Ledger &ledger, QList<checks::PaidTwice> &found)
{
    constexpr int certain = 100;
    CS_LET(alarms, ledger::allAlarms(ledger));
    for (const Alarm &alarm : std::as_const(alarms)) {
        if (alarm.kind != Alarm::PaidTwice || alarm.entry == 0 || alarm.payment == 0 ||
            std::ranges::count(found, alarm.entry, &checks::PaidTwice::payment) > 0)
            continue;
        CS_LET(both, ledger::paymentsWithIds(ledger, {alarm.entry, alarm.payment}));
        if (!both.first().withdrawn && both.first().payment.amount == both.last().payment.amount)
            found.append({alarm.entry,
                          {FindingKind::Duplicate, Outcome::Held, alarm.message, certain, {alarm.payment}}});
    }
    return {};
}

Future<ImportReport> importFiles(Workspace &workspace, const QList<Input> &inputs, bool areFromBank,
                                 std::stop_token stop)
{
    const auto readAll = [=](Session &session) -> Result<Workspace::Work<ImportReport>> {
        QList<ReadInput> files;
        const auto banksFiles = std::make_shared<ReadFiles>();
        for (const Input &input : inputs) {
            Result<ReadInput> read = readInput(session, input, intake::Purpose::History);
            if (!read && inputs.size() > 1 && !read.error().message.contains(input.source.name))
                return fail(read.error().code, u"%1: %2"_s.arg(input.source.name, read.error().message));
            CS_TRY(read);
            const QString &format = read->reading.format;
            if (areFromBank && intake::hasTrait(format, intake::Format::HasExecutionDate))
                return fail(ErrorCode::Refused,
                            Tr::tr("%1 is an order to the bank (%2), and does not say what the bank did.")
                                .arg(input.source.name, format));
            read->isFromBank = areFromBank || intake::comesFromBank(format);
            if (read->isFromBank) {
                if (read->reading.entries.size() == read->reading.payments.size())
                    banksFiles->insert(read->source.sha256, read->reading);
                CS_TRY(readOverlappingFiles(session.ledger, read->reading, *banksFiles));
            }
            files << std::move(*read);
        }
        return [files, banksFiles](Session &writing) -> Result<ImportReport> {
            ImportReport report;
            for (const ReadInput &file : files) {
                CS_TRY(passGate(writing.ledger, access::ImportHistory()));
                CS_TRY(importWithin(writing, file, *banksFiles, report));
            }
            return report;
        };
    };
    return workspace.prepareAndWrite<ImportReport>(readAll, std::move(stop));
}

} // namespace

Result<HistoryScan> scanWithin(Session &session)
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
    CS_TRY(addWhatAlarmsKnow(session.ledger, found));
    QList<PaymentId> ids;
    for (const checks::PaidTwice &twice : std::as_const(found))
        ids << twice.payment << twice.finding.related.first();
    CS_LET(records, ledger::paymentsWithIds(session.ledger, ids));
    CS_LET(steps, ledger::recoverySteps(session.ledger));
    QHash<PaymentId, std::optional<RecoveryCase::State>> cases;
    for (const ledger::RecoveryStep &step : std::as_const(steps))
        cases.insert(step.duplicate, step.state);

    for (qsizetype i = 0; i < found.size(); ++i) {
        // An approved line that has not left is the queue's business, and nothing to recover.
        if (records[2 * i].batch != 0 && records[2 * i].isReleasable())
            continue;
        result.duplicates.append(
            {records[2 * i], records[2 * i + 1], found[i].finding, cases.value(records[2 * i].id)});
        if (result.duplicates.last().recovery.value_or(RecoveryCase::Open) == RecoveryCase::Open)
            result.recoverable.add(records[2 * i].payment.amount);
    }
    std::ranges::sort(result.duplicates, std::greater(), [](const LikelyDuplicate &one) {
        return std::pair(stakeOf(one.duplicate.payment.amount, one.finding.score), one.duplicate.id);
    });
    return result;
}

Result<Workspace::Work<Proposed>> acts::prepareUndo(Session &session, ImportId import, const QString &why)
{
    CS_LET(ids, importsOverlapping(session.ledger, import));
    QMap<ImportId, intake::Reading> overlapping;
    for (const ImportId other : std::as_const(ids)) {
        CS_LET(source, ledger::sourceOfImport(session.ledger, other));
        CS_LET(reading, intake::read({source.details.name, source.bytes},
                                     optionsOf(source, intake::Purpose::History), session.stop));
        overlapping.insert(other, reading);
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

Future<ImportReport> importHistory(Workspace &workspace, const QList<Input> &inputs, std::stop_token stop)
{
    return importFiles(workspace, inputs, false, std::move(stop));
}

Future<ImportReport> importFromBank(Workspace &workspace, const QList<Input> &inputs, std::stop_token stop)
{
    return importFiles(workspace, inputs, true, std::move(stop));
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
    return workspace.readAtLength<HistoryScan>(scanWithin, std::move(stop));
}

} // namespace countersign::review
