#include "core/checks/AllChecks.h"

#include "core/base/Message.h"
#include "core/base/Text.h"

namespace countersign::checks {
namespace {

/// Smaller payments are ordinary trade, however many there are.
constexpr qint64 partsPerLimit = 10;
constexpr qsizetype mostRelated = 20;

using Cluster = std::span<const Indexed>;

/// In the order of `parts`, which are sorted by day. Each is all the parts within `window` days of its first.
std::vector<Cluster> clustersOver(Cluster parts, qint64 limit, int window)
{
    std::vector<Cluster> clusters;
    size_t end = 0;
    qint64 sum = 0;
    for (size_t start = 0; start < parts.size();) {
        for (; end < parts.size() && parts[end].day() - parts[start].day() <= window; ++end)
            sum += parts[end]->amount;
        if (sum > limit) {
            clusters.push_back(parts.subspan(start, end - start));
            start = end;
            sum = 0;
        } else {
            sum -= parts[start++]->amount;
        }
    }
    return clusters;
}

Finding findingFor(const Indexed &line, Cluster cluster, const Sum &sum, const Money &limit)
{
    Finding finding{
        .kind = FindingKind::Split,
        .message =
            Message::tr("%1 payments to %2 around %3 each stay within the limit of %4, but add up to %5",
                        "split")
                .arg(cluster.size(), line.vendorName(), QDate::fromJulianDay(cluster.front().day()), limit,
                     sum),
        .score = 55};
    for (const Indexed &part : cluster.first(std::min<size_t>(cluster.size(), mostRelated))) {
        if (part.entry != line.entry)
            finding.related << part.id();
    }
    return finding;
}

void findIn(const Line &first, const QSet<PaymentId> &repeats, QHash<PaymentId, Finding> &findings)
{
    const Policy &policy = first.context.policy;
    const Viewpoint &viewpoint = first.context.viewpoint;
    const Money limit = policy.limitFor(first.payment.vendor, first.payment.amount.currency);
    std::vector<Indexed> parts;
    std::vector<Indexed> knownParts;
    int paidOverLimit = 0;
    for (const Indexed &payment : first.vendor.payments()) {
        if (payment->currency != limit.currency || payment->amount <= 0 ||
            payment->amount * partsPerLimit < limit.minorUnits)
            continue;
        const bool known = viewpoint.isKnown(payment);
        if (payment->amount > limit.minorUnits) {
            paidOverLimit += known ? 1 : 0;
            continue;
        }
        const bool inBatch = payment.batch() == viewpoint.batch && *payment.standing != Standing::Void;
        if (inBatch ? !repeats.contains(payment.id()) : viewpoint.comesBefore(payment, first.indexed))
            parts.push_back(payment);
        if (known)
            knownParts.push_back(payment);
    }
    std::ranges::stable_sort(knownParts, {}, &Indexed::day);
    const size_t occasions = clustersOver(knownParts, limit.minorUnits, policy.splitWindowDays).size();
    if (int(occasions) + paidOverLimit >= policy.habitCount)
        return;

    std::ranges::stable_sort(parts, {}, &Indexed::day);
    for (const Cluster cluster : clustersOver(parts, limit.minorUnits, policy.splitWindowDays)) {
        Totals sum;
        for (const Indexed &part : cluster)
            sum.add(part.amount());
        for (const Indexed &part : cluster) {
            if (part.batch() == viewpoint.batch)
                findings.insert(part.id(), findingFor(part, cluster, sum.sums().first(), limit));
        }
    }
}

} // namespace

/// Parts under the limit that together pass it, against the vendor's habit.
void splits(std::span<const Line> lines, Findings &findings)
{
    // A duplicate of an invoice is no further part.
    QSet<PaymentId> repeats;
    for (const Line &line : lines) {
        if ((line.indexed->reference != 0 || line.indexed->invoiceDate != 0) &&
            std::ranges::any_of(findings.of(line.indexed), isAboutDuplicates, &Finding::kind))
            repeats << line.indexed.id();
    }

    QHash<PaymentId, Finding> found;
    QList<Currency> searched;
    for (const Line &line : lines) {
        const Money &amount = line.payment.amount;
        const qint64 limit = line.context.policy.limitFor(line.payment.vendor, amount.currency).minorUnits;
        const bool couldBePart = amount.minorUnits <= limit && amount.minorUnits * partsPerLimit >= limit;
        if (couldBePart && line.indexed.vendor->isPlaceholder == 0 && !searched.contains(amount.currency)) {
            searched << amount.currency;
            findIn(line, repeats, found);
        }
    }
    for (const Line &line : lines) {
        if (const auto split = found.constFind(line.indexed.id()); split != found.cend())
            findings.add(line.indexed, *split);
    }
}

} // namespace countersign::checks
