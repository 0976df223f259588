#include "core/checks/RejectedBefore.h"

#include "core/checks/AllChecks.h"
#include "core/checks/ReturningDebts.h"

namespace countersign::checks {
namespace {

constexpr int scoreOfRefusedDebt = 90;
constexpr int scoreOfRefusedAccount = 85;

/// Rejecting a copy says nothing against the account of the line that it repeats.
bool speaksAgainstAccount(const PaymentRecord &refused, const PaymentRecord &line)
{
    const bool isCopy = std::ranges::any_of(refused.findings, isAboutDuplicates, &Finding::kind) &&
                        !refused.has(FindingKind::AccountChanged);
    return refused.status == Status::Rejected && refused.id != line.id && refused.id != line.sameAs &&
           (!isCopy || refused.batch < line.batch);
}

Finding findingOfRefusal(const Message &sentence, const PaymentRecord &refused, int score)
{
    const Payment &payment = refused.payment;
    return {.kind = FindingKind::RejectedBefore,
            .message =
                sentence.arg(refused.officer, payment.amount, payment.vendor, payment.date, refused.reason),
            .score = score,
            .related = {refused.id},
            .lasting = true};
}

Message sentenceOfRefusedAccount(const Line &line)
{
    const AccountBook &book = line.context.vendors.accounts();
    if (book.isPaidInDoubt(line.indexed->account) || book.isPaid(line.indexed->account))
        return Message::tr("Money has gone to this account, but that payment is in doubt, and %1 rejected %2 "
                           "to %3 on %4 that was to go there: %5",
                           "account_in_doubt_rejected_before");
    return Message::tr("This account has never been paid, and %1 rejected %2 "
                       "to %3 on %4 that was to go there: %5",
                       "account_rejected_before");
}

} // namespace

Finding findingOfReturnedDebt(const PaymentRecord &stopped)
{
    const auto hold = std::ranges::find(stopped.findings, FindingKind::OfficersHold, &Finding::kind);
    if (stopped.status == Status::Held && hold != stopped.findings.end())
        return *hold;
    return findingOfRefusal(
        Message::tr("%1 rejected this debt before, as %2 to %3 on %4: %5", "debt_rejected_before"), stopped,
        scoreOfRefusedDebt);
}

/// What an officer refused stays refused: the same debt, and an account that was only ever refused.
void rejectedBefore(std::span<const Line> lines, Findings &findings)
{
    const Refusals &refusals = lines.front().context.refusals;
    ReturningDebts debts(lines, refusals);
    for (const Line &line : lines) {
        const PaymentRecord &record = findings.recordOf(line.indexed);
        const auto bears = [&](const Indexed &refused) {
            return speaksAgainstAccount(refusals.refusalOf(refused).line, record);
        };
        const std::vector<Indexed> toAccount = refusals.toAccountOf(line.indexed);
        if (const Refusal *debt = debts.behind(line, record)) {
            findings.add(line.indexed, findingOfReturnedDebt(debt->line));
        } else if (const auto account = std::ranges::find_if(toAccount, bears); account != toAccount.end()) {
            findings.add(line.indexed,
                         findingOfRefusal(sentenceOfRefusedAccount(line), refusals.refusalOf(*account).line,
                                          scoreOfRefusedAccount));
        }
    }
}

} // namespace countersign::checks
