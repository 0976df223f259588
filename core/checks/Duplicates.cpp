#include "core/checks/AllChecks.h"
#include "core/checks/duplicates/DuplicateFinder.h"
#include <QtConcurrentMap>

namespace countersign::checks {
namespace {

/// A line that rule 1 holds is worth a look, however low its score.
constexpr int leastLikelihoodIfRepeated = 30;

bool anyHas(const std::vector<Match> &matches, Feature feature)
{
    return std::ranges::any_of(matches,
                               [&](const Match &match) { return match.candidate.features.has(feature); });
}

void addDuplicateFinding(const Indexed &line, std::vector<Match> matches, bool mayBeExpected,
                         const Context &context, Findings &findings)
{
    const bool hasLeft = std::ranges::any_of(matches, repeatsWhatHasLeft,
                                             [](const Match &match) { return match.candidate.features; });
    mayBeExpected = mayBeExpected && !anyHas(matches, Feature::EqualInEveryField);
    std::optional<Finding> finding = explain(line, std::move(matches));
    if (!finding)
        return;
    if (hasLeft)
        finding->score = std::max(finding->score, leastLikelihoodIfRepeated);
    if (!context.mayReject)
        finding->outcome = std::min(finding->outcome, Outcome::Held);
    if (mayBeExpected)
        finding = findings.inViewOfExceptions(line, *finding);
    findings.addDespiteExceptions(line, *finding);
    // Or else a certain duplicate could be made a possible one, and approved alone.
    if (hasLeft && context.policy.fourEyesAbove && finding->kind == FindingKind::PossibleDuplicate &&
        finding->outcome == Outcome::Held)
        findings.add(line, askingForSecond(
                               Message::tr("This debt is in another file too, so someone other than whoever "
                                           "brought the batch must approve",
                                           "repeat_needs_second")));
    if (finding->outcome == Outcome::Rejected)
        *line.standing = Standing::Void;
}

/// What is left over of an earlier batch that most of this one repeats, by vendor. A corrected file that
/// nobody said to be one has the old payment there, and the new one among its own left-over lines.
QMultiHash<VendorId, Indexed> leftOverOfCorrectedBatch(const AllLines &batch, const Findings &findings)
{
    QSet<PaymentId> repeated;
    for (const Indexed &line : batch.lines) {
        for (const Finding &finding : findings.of(line)) {
            if (isAboutDuplicates(finding.kind) && finding.outcome != Outcome::Note)
                repeated.unite({finding.related.begin(), finding.related.end()});
        }
    }
    const auto isMost = [&](qsizetype count) { return count > 0 && count * 2 >= std::ssize(batch.lines); };
    QHash<BatchId, qsizetype> repeatedIn;
    QMultiHash<VendorId, Indexed> leftOver;
    const auto forOtherBatches = [&](auto visit) {
        for (const VendorSlice &slice :
             isMost(repeated.size()) ? batch.payments : std::span<const VendorSlice>()) {
            if (slice.block->batch() != 0 && slice.block->batch() != batch.context.viewpoint.batch)
                slice.forEach(visit);
        }
    };
    forOtherBatches([&](const Indexed &payment) {
        repeatedIn[payment.batch()] += repeated.contains(payment.id()) ? 1 : 0;
    });
    forOtherBatches([&](const Indexed &payment) {
        if (isMost(repeatedIn[payment.batch()]) && !repeated.contains(payment.id()) && payment->amount > 0)
            leftOver.insert(payment.vendor->family, payment);
    });
    return leftOver;
}

void addLeftOvers(std::vector<Candidate> &candidates, const Indexed &line,
                  const QMultiHash<VendorId, Indexed> &leftOver, const Viewpoint &viewpoint)
{
    constexpr int mostLeftOvers = 40;
    auto [payment, end] = leftOver.equal_range(line.vendor->family);
    for (int count = 0; payment != end && count < mostLeftOvers; ++payment, ++count) {
        const bool isAnotherInvoice =
            line->amount != (*payment)->amount && line->reference != (*payment)->reference;
        if (line->amount > 0 && !isAnotherInvoice && viewpoint.comesBefore(*payment, line))
            candidates.push_back({*payment, {Feature::CorrectedRun}});
    }
}

} // namespace

void duplicates(std::span<const Line> lines, Findings &findings)
{
    const Context &context = lines.front().context;
    std::vector<Indexed> inOrder;
    std::ranges::transform(lines, std::back_inserter(inOrder), &Line::indexed);
    std::ranges::stable_partition(inOrder, [](const Indexed &line) { return line->amount < 0; });
    DuplicateFinder finder(lines.front().vendor, inOrder, context.run, context.viewpoint, context.policy);
    for (const Indexed &line : inOrder) {
        std::vector<Match> matches = finder.weigh(line, finder.candidatesOf(line));
        const PolicyException *exception =
            matches.empty() ? nullptr : findings.exceptionFor(line, FindingKind::PossibleDuplicate);
        // An exception makes a rhythm known, for one payment a period.
        const bool isDue =
            exception != nullptr && finder.habits().isDueAfterExpecting(line, exception->example.date);
        addDuplicateFinding(line, std::move(matches), isDue, context, findings);
        if (line->amount < 0 && context.mayReject && statusFor(findings.of(line)) == Status::Held)
            *line.standing = Standing::Held;
    }
}

void duplicatesElsewhere(const AllLines &batch, Findings &findings)
{
    const Context &context = batch.context;
    const CandidatesElsewhere elsewhere(batch.payments, batch.lines, context.viewpoint, context.policy);
    const QMultiHash<VendorId, Indexed> leftOver = leftOverOfCorrectedBatch(batch, findings);
    const auto matchesOf = [&](const Indexed &line) {
        if (findings.hasDuplicate(line))
            return std::vector<Match>();
        std::vector<Candidate> candidates = elsewhere.of(line);
        addLeftOvers(candidates, line, leftOver, context.viewpoint);
        return weighElsewhere(line, std::move(candidates), context.run, context.policy);
    };
    auto matches = QtConcurrent::blockingMapped<std::vector<std::vector<Match>>>(
        batch.lines.begin(), batch.lines.end(), matchesOf);
    for (size_t place = 0; place < matches.size(); ++place) {
        const bool mayBeExpected =
            !anyHas(matches[place], Feature::SameRow) && !anyHas(matches[place], Feature::PaidTogether);
        addDuplicateFinding(batch.lines[place], std::move(matches[place]), mayBeExpected, context, findings);
    }
}

} // namespace countersign::checks
