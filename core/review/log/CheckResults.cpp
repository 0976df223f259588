#include "core/review/log/CheckResults.h"

#include "core/base/Json.h"
#include "core/base/Text.h"
#include "core/checks/AllChecks.h"
#include "core/ledger/events/Bodies.h"
#include "core/ledger/records/Batches.h"
#include "core/ledger/records/PaymentQueries.h"
#include "core/ledger/records/PolicyVersions.h"
#include "core/review/invoices/Invoices.h"
#include "core/review/rules/Rules.h"

namespace countersign::review {
namespace {

using reports::CheckResult;
using WhyNotRun = QMap<FindingKind, QString>;

constexpr std::array checksSinceFormat4{
    FindingKind::RejectedBefore, FindingKind::FlaggedInSource, FindingKind::SharedAccount,
    FindingKind::StaffAccount,   FindingKind::DormantVendor,   FindingKind::Blocked,
    FindingKind::Country,        FindingKind::DoubtfulReading, FindingKind::Unpayable};

/// Each with what it cannot run without.
QMap<FindingKind, Lacks> kindsLookedFor()
{
    QMap<FindingKind, Lacks> kinds{{FindingKind::ModelConcern, {}}};
    for (const checks::Check &check : checks::allChecks) {
        for (const FindingKind kind :
             {check.kind, check.alsoFinds[0].value_or(check.kind), check.alsoFinds[1].value_or(check.kind)})
            kinds.insert(kind, kinds.value(kind, check.unless));
    }
    return kinds;
}

/// The checks that compare a line with what is known of its vendor, and were given nothing.
Result<WhyNotRun> checksWithoutFacts(ledger::Ledger &ledger, const PaymentRecord &record,
                                     const Policy &policy, EventId checkedAt)
{
    const Payment &payment = record.payment;
    CS_LET(masters, ledger.eventsOfKind(ledger::event::masterImported));
    const bool hasMaster = !masters.isEmpty() && masters.first().id < checkedAt;
    CS_LET(
        earlier,
        ledger.database().number(
            u"SELECT count(*) FROM (SELECT 1 FROM payments WHERE id < ? AND status = 'approved' AND lower(vendor) = lower(?) LIMIT ?) AS earlier"_s,
            {record.id, payment.vendor, policy.unusualAmountHistory}));
    WhyNotRun why;
    if (earlier < policy.unusualAmountHistory)
        why[FindingKind::UnusualAmount] = Tr::tr("Too few earlier payments under this name were known.");
    if (earlier == 0)
        why[FindingKind::DormantVendor] = Tr::tr("No earlier payment under this name was known.");
    if (earlier == 0 && !hasMaster)
        why[FindingKind::AccountChanged] = why[FindingKind::DormantVendor];
    if (!hasMaster && payment.account.country().isEmpty() && payment.countries.isEmpty())
        why[FindingKind::Country] = Tr::tr("Nothing said where the payee or its bank is.");
    return why;
}

Result<WhyNotRun> checksNotRunOn(ledger::Ledger &ledger, const PaymentRecord &record)
{
    // A line that has left keeps the verdict that it left with, in whichever version of its run that was.
    CS_LET(lineage, ledger::lineageOf(ledger, record));
    const PaymentRecord &checked =
        *std::ranges::find_if(std::views::reverse(lineage), [&](const PaymentRecord &self) {
            return self.id == record.id || self.release != 0 || self.paid != 0;
        });
    CS_LET(events, ledger.eventsOfPayment(checked.id));
    const auto left =
        std::ranges::find_if(events, [](const Event &one) { return one.kind == ledger::event::released; });
    CS_LET(verdict, ledger.eventWithId(checked.verdict));
    const Event lastCheck = left != events.end() ? *left : verdict.value_or(Event());
    CS_LET(policies, ledger::policyVersions(ledger));
    const Policy policy = policies.value(lastCheck.policyVersion);
    CS_LET(staff, ledger.eventsOfKind(ledger::event::staffImported));
    CS_LET(brought, ledger::batchEvent(ledger, checked.batch));

    CS_LET(why, checksWithoutFacts(ledger, record, policy, lastCheck.id));
    if (staff.isEmpty() || staff.first().id > lastCheck.id)
        why[FindingKind::StaffAccount] = Tr::tr("No list of employees’ accounts was loaded.");
    if (record.payment.memo.isEmpty())
        why[FindingKind::VagueMemo] = Tr::tr("No memo was read for it.");
    if (!policy.fourEyesAbove)
        why[FindingKind::SecondApproval] = Tr::tr("Four eyes were off.");
    CS_LET(invoices, invoicesOf(ledger, {record}));
    // Only a line that has left misses an invoice that comes later.
    const auto wasLoaded = [&](const KeptInvoice &kept) {
        return !record.isLocked() || kept.event < lastCheck.id;
    };
    if (std::ranges::none_of(invoices.value(record.id), wasLoaded))
        why[FindingKind::InvoiceMismatch] = Tr::tr("No invoice was loaded for it.");
    if (!policy.invoiceRequiredFrom)
        why[FindingKind::InvoiceMissing] = Tr::tr("The policy required no invoice.");
    if (policy.heldCountries.isEmpty())
        why[FindingKind::Country] = Tr::tr("The policy held no country.");
    if (record.advice == Advice())
        why[FindingKind::ModelConcern] = Tr::tr("No model has assessed it.");

    Lacks lacks = record.lacks;
    // Format 3 did not note what a check lacked.
    if (!ledger::payloadOf(brought).contains("version") && !lacks) {
        CS_LET(lists, sanctionsInForce(ledger, lastCheck.id));
        CS_LET(earlier, ledger.database().number(u"SELECT min(id) FROM payments"_s));
        CS_LET(first, ledger::paymentWithId(ledger, earlier));
        lacks.setFlag(Lack::SanctionsList, lists.isEmpty())
            .setFlag(Lack::Account, record.payment.account.isEmpty())
            .setFlag(Lack::History, first.batch == checked.batch);
        for (const FindingKind kind : checksSinceFormat4)
            why[kind] = Tr::tr("The version that reviewed it did not have this check.");
    }
    const QMap<FindingKind, Lacks> kinds = kindsLookedFor();
    for (const auto &[kind, unless] : kinds.asKeyValueRange()) {
        if (unless & lacks)
            why[kind] = sentenceOfChecksNotRun(unless & lacks).translated();
    }
    return why;
}

} // namespace

Result<QList<CheckResult>> checkResultsOf(ledger::Ledger &ledger, const PaymentRecord &record)
{
    CS_LET(whyNotRun, record.batch != 0 ? checksNotRunOn(ledger, record) : WhyNotRun());
    QMap<FindingKind, CheckResult> byKind;
    for (const FindingKind kind : kindsLookedFor().keys()) {
        const QString why =
            record.batch != 0 ? whyNotRun.value(kind) : Tr::tr("Imported history is not checked.");
        byKind[kind] = {kind, why.isEmpty() ? CheckResult::Passed : CheckResult::NotRun, why};
    }
    for (const Finding &finding : record.findings) {
        CheckResult &one = byKind[finding.kind];
        if (one.result != CheckResult::Found)
            one = {finding.kind, CheckResult::Found, {}, true};
        one.detail += (one.detail.isEmpty() ? QString() : u"; "_s) + finding.message.translated();
        one.isNote &= finding.outcome == Outcome::Note;
    }
    QList<CheckResult> results = byKind.values();
    std::ranges::stable_sort(results, {},
                             [](const CheckResult &one) { return std::pair(one.result, one.isNote); });
    return results;
}

} // namespace countersign::review
