#include "core/review/reconciliation/Reconciling.h"

#include "core/ledger/records/Alarms.h"
#include "core/review/reconciliation/Steps.h"

namespace countersign::review {

namespace {

void describeFile(const intake::Reading &file, ledger::Reconciled &reconciled)
{
    Coverage all;
    QMap<Currency, Coverage> byCurrency;
    for (const Payment &entry : file.payments) {
        all.include(entry.date);
        byCurrency[entry.amount.currency].currency = entry.amount.currency;
        byCurrency[entry.amount.currency].include(entry.date);
    }
    reconciled.format = file.format;
    reconciled.from = all.from;
    reconciled.to = all.to;
    // A table says only by its rows which days it covers.
    reconciled.covers = file.entries.isEmpty() && file.covers.isEmpty() ? byCurrency.values() : file.covers;
}

Result<void> keepOwnFates(Worksheet &sheet)
{
    const auto own = std::ranges::find(sheet.earlier, sheet.import(), &ledger::Reconciled::import);
    if (own == sheet.earlier.end())
        return {};
    CS_LET(fates, sheet.ledger.attachment(own->fates));
    sheet.earlier.erase(own);
    for (SheetEntry &entry : sheet.entries) {
        const auto fate =
            entry.row + 1 < fates.size() ? ledger::Fate(fates[entry.row]) : ledger::Fate::Repeat;
        if (fate == ledger::Fate::Accounted)
            sheet.account(entry);
        else if (fate == ledger::Fate::Doubted)
            sheet.doubt(entry);
        entry.isSettled = fate != ledger::Fate::Repeat;
    }
    return {};
}

} // namespace

Result<void> reconcile(ledger::Ledger &ledger, const intake::Reading &file, ReadFiles &files,
                       ImportPlan &plan)
{
    CS_LET(releases, SentReleases::load(ledger));
    CS_LET(earlier, ledger::standingReconciliations(ledger));
    CS_LET(alarms, ledger::allAlarms(ledger));
    describeFile(file, plan.reconciled);
    Worksheet sheet(ledger, releases, file, plan);
    sheet.earlier = earlier;
    sheet.earlierAlarms = alarms;
    CS_TRY(keepOwnFates(sheet));
    CS_TRY(settleRepeats(sheet, files));
    if (!file.statuses.isEmpty() || std::ranges::any_of(sheet.entries, &SheetEntry::needsLines))
        CS_TRY(sheet.loadLines());
    checkAccountsOfRepeats(sheet);
    matchTransfers(sheet);
    CS_TRY(matchLumpSums(sheet));
    matchStrayTransfers(sheet);
    matchReturns(sheet);
    CS_TRY(applyStatuses(sheet));
    judgeUnmatchedEntries(sheet);
    CS_TRY(judgeUnbookedLines(sheet));

    QByteArray &fates = plan.fates.emplace(file.payments.size(), '\0');
    for (const SheetEntry &entry : sheet.entries)
        fates[entry.row] = char(entry.fate);
    std::ranges::sort(plan.confirmed);
    return {};
}

} // namespace countersign::review
