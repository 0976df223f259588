#include "core/review/imports/Importing.h"

#include "core/base/Text.h"
#include "core/ledger/cache/Index.h"
#include "core/ledger/projections/Changes.h"
#include "core/ledger/records/Alarms.h"
#include "core/ledger/records/Imports.h"
#include "core/ledger/records/Members.h"
#include "core/ledger/records/PolicyVersions.h"
#include "core/review/imports/HistoryMatching.h"
#include "core/review/reconciliation/AlarmWording.h"
#include "core/review/reconciliation/Alarms.h"
#include "core/review/reconciliation/Reconciling.h"

namespace countersign::review {

namespace {

Result<ImportPlan> planImport(ledger::Ledger &ledger, ImportId import, const intake::Reading &file,
                              ReadFiles *banksFiles)
{
    CS_LET(plan, matchHistory(ledger, import, file.payments, banksFiles == nullptr));
    if (banksFiles != nullptr)
        CS_TRY(reconcile(ledger, file, *banksFiles, plan));
    return std::move(plan);
}

Result<void> storeRows(Session &session, ledger::ImportWriter &writer, const QList<Payment> &rows,
                       ImportPlan &plan)
{
    for (qsizetype place = 0; place < rows.size(); ++place) {
        if (place % matching::IndexBlock::capacity == 0) {
            if (session.stop.stop_requested())
                return cancelled();
            session.report(int(20 + 75 * place / rows.size()),
                           Tr::tr("Storing %n payment(s)", nullptr, int(rows.size())));
        }
        ImportPlan::Row &row = plan.rows[size_t(place)];
        if (row.isStored) {
            row.id = writer.nextId();
            CS_TRY(writer.add(rows[place], row.sameAs));
        }
        if (row.isDoubted)
            plan.reconciled.doubted << row.id;
    }
    return {};
}

/// An alarm rings once: not again for a line that is still missing, nor for an entry whose import was undone.
Result<QList<Alarm>> raiseNewAlarms(ledger::Ledger &ledger, const ImportPlan &plan)
{
    if (plan.alarms.isEmpty())
        return {};
    CS_LET(earlier, ledger::allAlarms(ledger));
    CS_LET(imports, ledger::allImports(ledger));
    CS_LET(releases, SentReleases::load(ledger));
    QHash<QString, int> rung;
    for (const Alarm &alarm : std::as_const(earlier)) {
        // The newest import comes first.
        if (alarm.entry == 0 || imports.value(imports.size() - alarm.import).undone)
            ++rung[alarm.key];
    }
    QList<Alarm> raised;
    for (auto [alarm, row] : plan.alarms) {
        if (rung[alarm.key]-- > 0)
            continue;
        alarm.id = (earlier.isEmpty() ? 0 : earlier.last().id) + raised.size() + 1;
        alarm.import = plan.reconciled.import;
        alarm.entry = row == ImportPlan::noRow ? 0 : plan.rows[size_t(row)].id;
        alarm.raisedAt = ledger.now();
        alarm.raisedBy = ledger.actor();
        CS_TRY(nameReleaser(ledger, releases, alarm));
        raised << alarm;
    }
    CS_TRY(ledger::raiseAlarms(ledger, raised));
    return raised;
}

/// All but the rows, after the event that brings those.
Result<QList<Alarm>> storeFindings(ledger::Ledger &ledger, ImportPlan &plan)
{
    CS_LET(fates, plan.fates ? ledger.attach(*plan.fates + '\n') : QString());
    plan.reconciled.fates = fates;
    if (plan.fates || !plan.reconciled.doubted.isEmpty())
        CS_TRY(ledger::storeReconciliation(ledger, plan.reconciled));
    ledger::Changes changes(ledger);
    for (auto &[line, body] : plan.changes)
        changes.add(line, std::move(body));
    CS_TRY(changes.store());
    CS_TRY(ledger.append(plan.furtherEvents));
    return raiseNewAlarms(ledger, plan);
}

/// Under four eyes, and for a preparer, what an import could free waits for a second person, who may simply
/// import the file again.
Result<void> askForTrust(Session &session, ImportId import, bool hasNewRows, bool isFromBank,
                         ImportReport &report)
{
    // Rows that only confirm approved payments have nothing to vouch for.
    CS_LET(untrusted, hasNewRows ? ledger::untrustedImports(session.ledger) : QSet<ImportId>());
    CS_LET(ofRows, untrusted.contains(import) ? acts::trustImport(session, import, {}) : Proposed());
    CS_LET(ofReturns, isFromBank ? acts::takeReturns(session, import, {}, &report.returned) : Proposed());
    for (const Proposed &proposed : {ofRows, ofReturns}) {
        if (proposed)
            report.proposed << *proposed;
    }
    return {};
}

Result<bool> isReconciled(ledger::Ledger &ledger, ImportId import)
{
    CS_LET(all, ledger::standingReconciliations(ledger));
    return std::ranges::any_of(
        all, [&](const ledger::Reconciled &one) { return one.import == import && !one.fates.isEmpty(); });
}

bool bringsNothing(const ImportPlan &plan)
{
    return std::ranges::none_of(plan.rows, &ImportPlan::Row::isStored) &&
           (!plan.fates || plan.fates->count(char(ledger::Fate::Repeat)) == plan.fates->size());
}

} // namespace

Result<void> importWithin(Session &session, const ReadInput &read, ReadFiles &banksFiles, ImportReport &total)
{
    ledger::Ledger &ledger = session.ledger;
    const QList<Payment> &rows = read.reading.payments;
    total.unreadable += read.reading.unreadable;
    total.warnings += read.reading.warnings;
    CS_LET(imports, ledger::allImports(ledger));
    const ImportId import = imports.size() + 1;
    const auto same = std::ranges::find_if(
        imports, [&](const Import &one) { return !one.undone && one.sourceSha256 == read.source.sha256; });
    CS_LET(wasReconciled, same != imports.end() ? isReconciled(ledger, same->id) : false);
    const bool isFromBank = read.isFromBank || wasReconciled;
    CS_LET(plan, planImport(ledger, import, read.reading, isFromBank ? &banksFiles : nullptr));
    if (same != imports.end() && wasReconciled == isFromBank && bringsNothing(plan)) {
        total.alreadyLoaded += int(rows.size());
        return askForTrust(session, same->id, same->added > 0, isFromBank, total);
    }

    CS_LET(firstId, ledger.database().nextId(u"payments"_s));
    ledger::ImportWriter writer(ledger, import, firstId);
    CS_TRY(storeRows(session, writer, rows, plan));
    const auto added = int(std::ranges::count_if(plan.rows, &ImportPlan::Row::isNew));
    CS_TRY(rememberAnswers(ledger, read));
    CS_LET(policy, ledger::currentPolicy(ledger));
    CS_LET(self, ledger::applicantOf(ledger));
    const bool awaitsTrust =
        policy.fourEyesAbove || !self.roster.gives(self.name, TeamRole::Approver, self.day);
    CS_TRY(writer.finishImport(read.source, added, int(rows.size()) - added, awaitsTrust));
    CS_LET(alarms, storeFindings(ledger, plan));
    total.imports << import;
    total.added += added;
    total.alreadyLoaded += int(rows.size()) - added;
    total.confirmed += plan.confirmed;
    total.paidWithoutApproval += plan.paidWithoutApproval;
    total.alarms += alarms;
    total.warnings += plan.warnings;
    const bool couldVouch = std::ranges::any_of(
        plan.rows, [](const ImportPlan::Row &row) { return row.isNew && !row.isDoubted; });
    return askForTrust(session, import, couldVouch, isFromBank, total);
}

Result<void> restoreOverlap(Session &session, ImportId import, const intake::Reading &file)
{
    CS_LET(isFromBank, isReconciled(session.ledger, import));
    ReadFiles banksFiles;
    CS_LET(plan, planImport(session.ledger, import, file, isFromBank ? &banksFiles : nullptr));
    if (!isFromBank && bringsNothing(plan))
        return {};
    CS_LET(firstId, session.ledger.database().nextId(u"payments"_s));
    ledger::ImportWriter writer(session.ledger, import, firstId);
    CS_TRY(storeRows(session, writer, file.payments, plan));
    CS_TRY(writer.finishRestoring(int(std::ranges::count_if(plan.rows, &ImportPlan::Row::isNew))));
    CS_TRY(storeFindings(session.ledger, plan));
    return {};
}

} // namespace countersign::review
