#include "core/checks/Checks.h"

#include "core/base/Message.h"
#include "core/base/Text.h"
#include "core/checks/AllChecks.h"
#include "core/checks/common/Refusals.h"
#include "core/checks/duplicates/PairFeatures.h"

#include <QtConcurrentMap>

namespace countersign::checks {
namespace {

std::vector<Indexed> allLines(const std::vector<VendorWork> &work)
{
    std::vector<Indexed> lines;
    for (const VendorWork &vendor : work)
        lines.insert(lines.end(), vendor.lines.begin(), vendor.lines.end());
    return lines;
}

bool anyIsKnown(std::span<const VendorSlice> slices, const Viewpoint &viewpoint)
{
    return std::ranges::any_of(slices, [&](const VendorSlice &slice) {
        bool known = false;
        slice.forEach([&](const Indexed &payment) { known |= viewpoint.isKnown(payment); });
        return known;
    });
}

Lacks lacksOf(const Context &context)
{
    return Lacks()
        .setFlag(Lack::History, !context.hasHistory)
        .setFlag(Lack::SanctionsList, context.sanctions.isEmpty());
}

Lacks lacksOf(const Payment &line)
{
    return Lacks().setFlag(Lack::Account, line.account.isEmpty());
}

QList<Message> noticesOf(Lacks lacks)
{
    QList<Message> notices;
    if (lacks.testFlag(Lack::History))
        notices << Message::tr("The check for new vendors was skipped: there is no payment history yet.",
                               "no_history");
    if (lacks.testFlag(Lack::SanctionsList))
        notices << Message::tr("Vendors were not screened: no sanctions list is loaded.",
                               "no_sanctions_list");
    return notices;
}

/// A vendor's turn touches only its own payments, so turns can run at once.
void checkVendor(VendorWork &work, std::span<const Check> checks, const Context &context, Findings &findings)
{
    std::ranges::sort(work.lines, {}, &Indexed::id);
    const VendorHistory vendor(work.slices, context.viewpoint);
    std::vector<Line> lines;
    lines.reserve(work.lines.size());
    for (const Indexed &indexed : work.lines)
        lines.push_back({findings.paymentOf(indexed), indexed, vendor, context});

    for (const Check &check : checks) {
        if (const auto *ofVendor = std::get_if<VendorCheck *>(&check.run))
            (*ofVendor)(lines, findings);
        const auto *ofLine = std::get_if<LineCheck *>(&check.run);
        for (const Line &line : ofLine ? lines : std::span<const Line>()) {
            if (!(check.unless & lacksOf(line.payment)))
                findings.add(line.indexed, (*ofLine)(line));
        }
    }
}

} // namespace

Result<Results> run(const Request &request, KnownPayments &index, const Rules &rules)
{
    if (request.lines.empty())
        return Results();
    const Viewpoint viewpoint{request.scope, request.lines.front().batch,
                              std::ranges::min_element(request.lines, {}, &PaymentRecord::id)->id};
    const VendorRegister vendors(*rules.vendors, index, viewpoint);
    const std::span<const VendorSlice> slices = vendors.payments();
    Findings findings(request.lines, rules.exceptions);
    std::vector<VendorWork> work = workByVendor(
        slices, viewpoint.batch, [&](const Indexed &payment) { return findings.isLine(payment); });
    const std::vector<Indexed> lines = allLines(work);
    const Refusals refusals(rules.refusals, vendors);
    const Refusals unseconded(rules.unseconded, vendors);
    const RunLayout layout = RunLayout::of(lines, rules.policy);
    Context context{rules.policy,
                    vendors,
                    rules.sanctions,
                    refusals,
                    unseconded,
                    rules.unreadHistory,
                    *rules.invoices,
                    layout,
                    viewpoint,
                    anyIsKnown(slices, viewpoint),
                    request.mostLinesHaveMemos,
                    request.mayReject};
    for (const Doubt &doubt : request.doubts)
        context.doubts[doubt.ordinal] << doubt;

    const Lacks lacks = lacksOf(context);
    Results results{.notices = noticesOf(lacks) + rules.warnings};

    std::vector<Check> checks;
    std::ranges::copy_if(allChecks, std::back_inserter(checks), [&](const Check &check) {
        return !(check.unless & lacks) && (check.followsNews || !request.isOnlyForNews);
    });

    QtConcurrent::blockingMap(work, [&](VendorWork &vendor) {
        if (!request.stop.stop_requested())
            checkVendor(vendor, checks, context, findings);
    });
    if (request.stop.stop_requested())
        return cancelled();
    for (const Check &check : checks) {
        if (const auto *ofBatch = std::get_if<BatchCheck *>(&check.run))
            (*ofBatch)({lines, slices, context}, findings);
    }
    for (const PaymentRecord &line : request.lines)
        results.lacks.push_back(lacks | lacksOf(line.payment) | findings.lacksOf(line.id));
    results.findings = findings.take();
    return results;
}

bool mostHaveMemos(std::span<const PaymentRecord> lines)
{
    const auto hasMemo = [](const PaymentRecord &line) { return !line.payment.memo.isEmpty(); };
    return size_t(std::ranges::count_if(lines, hasMemo)) * 2 > lines.size();
}

} // namespace countersign::checks
