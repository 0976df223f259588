#include "core/checks/AllChecks.h"

#include "core/base/Int128.h"
#include "core/base/Message.h"
#include "core/base/Text.h"
#include "core/matching/BloomFilter.h"
#include <map>

namespace countersign::checks {
namespace {

/// Smaller payments are ordinary trade, however many there are.
constexpr qint64 partsPerLimit = 10;
constexpr qsizetype mostRelated = 20;

/// Invoices of one run that are dated further apart are separate jobs.
constexpr int mostDaysBetweenInvoices = 31;
/// A run that pays a vendor this many times its largest month is out of the ordinary.
constexpr qint64 timesOfUnusualRun = 3;
constexpr int daysInMonth = 30;
constexpr int scoreOfSplit = 55;

using Cluster = std::span<const Indexed>;
using DayOf = qint32 (*)(const Indexed &);

qint32 invoiceDayOf(const Indexed &payment)
{
    return payment.day();
}

qint32 paymentDayOf(const Indexed &payment)
{
    return payment->date;
}

/// Sorts the parts by day. Each cluster is all the parts within `window` days of its first.
std::vector<Cluster> clustersOver(std::vector<Indexed> &parts, DayOf dayOf, qint64 limit, int window)
{
    std::ranges::stable_sort(parts, {}, dayOf);
    std::vector<Cluster> clusters;
    size_t end = 0;
    qint64 sum = 0;
    for (size_t start = 0; start < parts.size();) {
        for (; end < parts.size() && dayOf(parts[end]) - dayOf(parts[start]) <= window; ++end)
            sum += parts[end]->amount;
        if (sum > limit) {
            clusters.push_back(Cluster(parts).subspan(start, end - start));
            start = end;
            sum = 0;
        } else {
            sum -= parts[start++]->amount;
        }
    }
    return clusters;
}

Sum totalOf(Cluster cluster)
{
    Totals totals;
    for (const Indexed &part : cluster)
        totals.add(part.amount());
    return totals.sums().first();
}

void addSplit(Cluster cluster, DayOf dayOf, const Money &limit, BatchId batch,
              QHash<PaymentId, Finding> &findings)
{
    const Sum sum = totalOf(cluster);
    for (const Indexed &line : cluster) {
        if (line.batch() != batch)
            continue;
        Finding &finding = findings[line.id()] = {
            .kind = FindingKind::Split,
            .message =
                Message::tr("%1 payments to %2 around %3 each stay within the limit of %4, but add up to %5",
                            "split")
                    .arg(cluster.size(), line.vendorName(), QDate::fromJulianDay(dayOf(cluster.front())),
                         limit, sum),
            .score = scoreOfSplit};
        for (const Indexed &part : cluster.first(std::min<size_t>(cluster.size(), mostRelated))) {
            if (part.entry != line.entry)
                finding.related << part.id();
        }
    }
}

/// The most that the vendor is known to have been paid in thirty days.
Int128 largestMonthOf(const Line &line, Currency currency)
{
    std::map<qint32, Int128> months;
    Int128 largest = 0;
    for (const Indexed &payment : line.vendor.payments()) {
        if (payment->currency == currency && line.context.viewpoint.isKnown(payment))
            largest = std::max(largest, months[payment->date / daysInMonth] += payment->amount);
    }
    return largest;
}

/// A year's rent often has one invoice date, and is no split for that.
void dropEarlierInstalments(std::vector<Indexed> &parts, BatchId batch)
{
    constexpr int fewestDaysBetweenInstalments = 24;
    QHash<quint64, qint32> dateOfCharge;
    for (const Indexed &part : parts) {
        if (part.batch() == batch)
            dateOfCharge.insert(keyOf(part->amount, part.day()), part->date);
    }
    std::erase_if(parts, [&](const Indexed &part) {
        return part.batch() != batch && dateOfCharge.value(keyOf(part->amount, part.day())) - part->date >=
                                            fewestDaysBetweenInstalments;
    });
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
            if (known && ++paidOverLimit >= policy.habitCount)
                return;
            continue;
        }
        const bool inBatch = payment.batch() == viewpoint.batch && payment.isLive();
        if (inBatch ? !repeats.contains(payment.id()) : viewpoint.comesBefore(payment, first.indexed))
            parts.push_back(payment);
        if (known)
            knownParts.push_back(payment);
    }
    dropEarlierInstalments(parts, viewpoint.batch);
    const auto clustersOf = [&](std::vector<Indexed> &payments, DayOf dayOf) {
        return clustersOver(payments, dayOf, limit.minorUnits, policy.splitWindowDays);
    };
    if (std::ssize(clustersOf(knownParts, invoiceDayOf)) + paidOverLimit >= policy.habitCount)
        return;

    // Whoever splits an order can spread its invoice dates, but is paid in one run all the same.
    const std::vector<Cluster> runs = clustersOf(parts, paymentDayOf);
    const Int128 usual = runs.empty() ? 0 : largestMonthOf(first, limit.currency);
    for (const Cluster run : runs) {
        const auto [earliest, latest] = std::ranges::minmax(run, {}, invoiceDayOf);
        if (latest.day() - earliest.day() <= mostDaysBetweenInvoices &&
            totalOf(run).minorUnits > usual * timesOfUnusualRun)
            addSplit(run, paymentDayOf, limit, viewpoint.batch, findings);
    }
    for (const Cluster cluster : clustersOf(parts, invoiceDayOf))
        addSplit(cluster, invoiceDayOf, limit, viewpoint.batch, findings);
}

} // namespace

/// Parts under the limit that together pass it, against the vendor's habit.
void splits(std::span<const Line> lines, Findings &findings)
{
    // A duplicate of an invoice is no further part.
    QSet<PaymentId> repeats;
    for (const Line &line : lines) {
        if ((line.indexed->reference != 0 || line.indexed->invoiceDate != 0) &&
            findings.hasDuplicate(line.indexed))
            repeats << line.indexed.id();
    }

    QHash<PaymentId, Finding> found;
    QList<Currency> searched;
    for (const Line &line : lines) {
        const Money &amount = line.payment.amount;
        const qint64 limit = line.context.policy.limitFor(line.payment.vendor, amount.currency).minorUnits;
        const bool couldBePart = amount.minorUnits <= limit && amount.minorUnits * partsPerLimit >= limit;
        if (couldBePart && line.indexed.vendor->payee.isPlaceholder == 0 &&
            !searched.contains(amount.currency)) {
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
