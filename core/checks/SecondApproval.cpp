#include "core/checks/AllChecks.h"
#include "core/checks/ReturningDebts.h"

namespace countersign::checks {
namespace {

constexpr int scoreOfSecondApproval = 10;

bool couldCancelAPayment(const Line &line)
{
    return line.indexed->amount < 0 &&
           std::ranges::any_of(line.vendor.payments(), [&](const Indexed &payment) {
               return payment->amount == -line.indexed->amount && payment.isLive();
           });
}

/// Taking a line away must not make its vendor's next account look like the first.
std::optional<Finding> otherAccountThanBefore(const Line &line)
{
    const bool isNew = line.payee().isPlaceholder == 0 && line.hasUntrustedAccount();
    const Refusal *earlier = isNew ? line.context.unseconded.toOtherAccountThan(line.indexed) : nullptr;
    if (earlier == nullptr || earlier->line.batch >= line.context.viewpoint.batch)
        return std::nullopt;
    Finding finding =
        askingForSecond(Message::tr("An earlier line pays %1 to another account", "account_differs_from_line")
                            .arg(line.payment.vendor));
    finding.related = {earlier->line.id};
    return finding;
}

} // namespace

Finding askingForSecond(const Message &message)
{
    return {.kind = FindingKind::SecondApproval, .message = message, .score = scoreOfSecondApproval};
}

std::optional<Finding> secondApproval(const Line &line)
{
    const std::optional<Limit> &fourEyes = line.context.policy.fourEyesAbove;
    if (!fourEyes)
        return std::nullopt;
    // What reads as a credit may be an order to the bank all the same.
    const Money figure = line.context.policy.figureOf(*fourEyes, line.payment.amount.currency);
    if (qAbs(line.payment.amount.minorUnits) > figure.minorUnits) {
        Finding finding =
            askingForSecond(Message::tr("Above %1, someone other than whoever brought the batch must approve",
                                        "second_approval")
                                .arg(figure));
        finding.routine = line.indexed->amount > 0 && isUsualForVendor(line);
        return finding;
    }
    if (!couldCancelAPayment(line))
        return std::nullopt;
    return askingForSecond(
        Message::tr("This credit could let an invoice be paid again, so someone other than "
                    "whoever brought the batch must approve",
                    "credit_needs_second"));
}

/// The need stays with the debt, whatever has become of its cause, and in whatever batch it comes back.
void secondPersonStillNeeded(std::span<const Line> lines, Findings &findings)
{
    const Context &context = lines.front().context;
    if (!context.policy.fourEyesAbove)
        return;
    ReturningDebts debts(lines, context.unseconded);
    for (const Line &line : lines) {
        if (callsForSecondPerson(Status::Held, findings.of(line.indexed)))
            continue;
        const PaymentRecord &record = findings.recordOf(line.indexed);
        const bool isItself = context.unseconded.has(record.id) || context.unseconded.has(record.sameAs);
        const Refusal *earlier = isItself ? nullptr : debts.behind(line, record);
        if (!isItself && earlier == nullptr) {
            findings.add(line.indexed, otherAccountThanBefore(line));
            continue;
        }
        Finding finding =
            askingForSecond(Message::tr("This debt has needed a second person before, so someone other "
                                        "than whoever brought the batch must approve",
                                        "still_needs_second"));
        if (earlier != nullptr)
            finding.related = {earlier->line.id};
        findings.add(line.indexed, finding);
    }
}

} // namespace countersign::checks
