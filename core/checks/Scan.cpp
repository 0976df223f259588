#include "core/checks/Scan.h"

#include "core/checks/duplicates/DuplicateFinder.h"
#include <QtConcurrentMap>

namespace countersign::checks {
namespace {

struct ScannedVendor {
    QList<PaidTwice> found;
    std::vector<Indexed> unmatched;
};

bool addIfPaidTwice(QList<PaidTwice> &found, const Indexed &line, std::vector<Match> matches)
{
    const std::optional<Finding> finding = explain(line, std::move(matches));
    if (!finding || finding->outcome == Outcome::Note)
        return false;
    found.append({line.id(), *finding});
    return true;
}

ScannedVendor scanVendor(VendorWork work, const RunLayout &layout, const Viewpoint &viewpoint,
                         const Policy &policy)
{
    std::ranges::sort(work.lines, {}, [](const Indexed &line) { return std::pair(line->date, line.id()); });
    const VendorHistory vendor(work.slices, viewpoint);
    DuplicateFinder finder(vendor, work.lines, layout, viewpoint, policy);
    ScannedVendor scanned;
    for (const Indexed &line : work.lines) {
        std::vector<Candidate> candidates = finder.candidatesOf(line);
        // What a credit has cancelled is not there to be recovered.
        if (line->amount > 0 && !finder.isCancelled(line) &&
            !addIfPaidTwice(scanned.found, line, finder.weigh(line, std::move(candidates))))
            scanned.unmatched.push_back(line);
    }
    for (const Indexed &line : work.lines) {
        if (finder.isCancelled(line))
            *line.standing = Standing::Void;
    }
    return scanned;
}

} // namespace

Result<QList<PaidTwice>> scanForDuplicates(KnownPayments &index, const Policy &policy,
                                           const std::stop_token &stop)
{
    const Viewpoint viewpoint{Scope::ByDate};
    const std::vector<VendorSlice> slices = index.slices();
    std::vector<Indexed> paid;
    for (const VendorSlice &slice : slices) {
        slice.forEach([&](const Indexed &payment) {
            if (!payment.isTrusted())
                *payment.standing = Standing::Void;
            else if (payment->isEcho == 0)
                paid.push_back(payment);
        });
    }
    const RunLayout layout = RunLayout::of(paid, policy);
    const auto vendors = QtConcurrent::blockingMapped<std::vector<ScannedVendor>>(
        workByVendor(slices, 0,
                     [](const Indexed &payment) { return payment.isTrusted() && payment->isEcho == 0; }),
        [&](const VendorWork &work) {
            return stop.stop_requested() ? ScannedVendor() : scanVendor(work, layout, viewpoint, policy);
        });
    if (stop.stop_requested())
        return cancelled();

    QList<PaidTwice> found;
    const CandidatesElsewhere elsewhere(slices, paid, viewpoint, policy);
    for (const ScannedVendor &vendor : vendors) {
        found += vendor.found;
        for (const Indexed &line : vendor.unmatched)
            addIfPaidTwice(found, line, weighElsewhere(line, elsewhere.of(line), layout, policy));
    }
    return found;
}

} // namespace countersign::checks
