#include "core/checks/AllChecks.h"
#include "core/checks/duplicates/DuplicateFinder.h"
#include "core/checks/duplicates/OtherVendor.h"

namespace countersign::checks {
namespace {

/// A repeat may be expected, but not one on the heels of another.
bool followsClosely(const Line &line, const Finding &duplicate)
{
    return std::ranges::any_of(line.vendor.payments(), [&](const Indexed &other) {
        return daysApart(line.indexed, other) <= line.context.policy.duplicateWindowDays / 2 &&
               duplicate.related.contains(other.id());
    });
}

} // namespace

void duplicates(std::span<const Line> lines, Findings &findings)
{
    const Context &context = lines.front().context;
    std::vector<Indexed> inOrder;
    std::ranges::transform(lines, std::back_inserter(inOrder), &Line::indexed);
    DuplicateFinder finder(lines.front().vendor, inOrder, context.viewpoint, context.policy);
    for (const Line &line : lines) {
        std::optional<Finding> finding = finder.check(line.indexed, line.payment.memo);
        if (!finding)
            continue;
        if (!context.mayReject)
            finding->outcome = Outcome::Held;
        if (const Finding weighed = findings.inViewOfExceptions(line.indexed, *finding);
            weighed.outcome == Outcome::Note && !followsClosely(line, *finding))
            finding = weighed;
        findings.addDespiteExceptions(line.indexed, *finding);
        if (finding->outcome == Outcome::Rejected)
            *line.indexed.standing = Standing::Void;
    }
}

void duplicatesUnderOtherNames(const AllLines &batch, Findings &findings)
{
    const OtherVendors others(batch.payments, batch.lines, batch.context.viewpoint, batch.context.policy);
    for (const Indexed &line : batch.lines) {
        if (std::ranges::any_of(findings.of(line), isAboutDuplicates, &Finding::kind))
            continue;
        if (const std::optional<Finding> finding = others.check(line))
            finding->differing.contains(u"date") ? findings.add(line, finding)
                                                 : findings.addDespiteExceptions(line, *finding);
    }
}

} // namespace countersign::checks
