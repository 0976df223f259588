#include "core/checks/Checks.h"

#include "core/base/Recorded.h"
#include "core/base/Text.h"
#include "core/checks/LookAlikeVendors.h"
#include "core/checks/Split.h"
#include "core/checks/duplicates/DuplicateFinder.h"
#include "core/checks/duplicates/OtherVendor.h"

#include <QtConcurrentMap>

namespace countersign::checks {
namespace {

constexpr std::array lineChecks{overLimit,      nearLimit,      vagueMemo,      unusualVendor, unusualAmount,
                                accountChanged, invalidAccount, secondApproval, roundAmount,   weekend};

/// One vendor's part of the index, and its lines to check, in order.
struct VendorWork {
    std::vector<VendorSlice> slices;
    std::vector<Indexed> lines;
};

/// The vendors of the lines that `isLine` picks from the slices that `mayHaveLines` picks.
template <typename SlicePredicate, typename LinePredicate>
std::vector<VendorWork> workByVendor(const std::vector<VendorSlice> &slices, SlicePredicate mayHaveLines,
                                     LinePredicate isLine)
{
    std::vector<VendorWork> work;
    QHash<quint64, size_t> placeOfFamily;
    for (const VendorSlice &slice : slices) {
        if (!mayHaveLines(slice))
            continue;
        slice.forEach([&](const Indexed &payment) {
            if (!isLine(payment))
                return;
            size_t &place = placeOfFamily[slice.vendor->family];
            if (place == 0)
                place = (work.emplace_back(), work.size());
            work[place - 1].lines.push_back(payment);
        });
    }
    for (const VendorSlice &slice : slices) {
        if (const size_t place = placeOfFamily.value(slice.vendor->family); place != 0)
            work[place - 1].slices.push_back(slice);
    }
    return work;
}

std::vector<Indexed> allLines(const std::vector<VendorWork> &work)
{
    std::vector<Indexed> lines;
    for (const VendorWork &vendor : work)
        lines.insert(lines.end(), vendor.lines.begin(), vendor.lines.end());
    return lines;
}

bool anyIsKnown(const std::vector<VendorSlice> &slices, const Viewpoint &viewpoint)
{
    return std::ranges::any_of(slices, [&](const VendorSlice &slice) {
        bool known = false;
        slice.forEach([&](const Indexed &payment) { known |= viewpoint.isKnown(payment); });
        return known;
    });
}

Finding inViewOf(const QList<PolicyException> &exceptions, const Payment &payment, Finding finding)
{
    for (const PolicyException &exception : exceptions) {
        if (exception.covers(payment, finding.kind)) {
            finding.outcome = Outcome::Note;
            finding.score = 0;
            finding.message = Recorded::tr("%1 (marked as expected by %2 until %3)")
                                  .arg(finding.message, exception.officer, isoDate(exception.expires));
            break;
        }
    }
    return finding;
}

/// A repeat may be expected, but not one on the heels of another.
bool followsClosely(const Line &line, const Finding &duplicate)
{
    return std::ranges::any_of(line.vendor.payments(), [&](const Indexed &other) {
        return daysApart(line.indexed, other) <= line.context.policy.duplicateWindowDays / 2 &&
               duplicate.related.contains(other.id());
    });
}

/// Runs the checks on a batch's lines. A vendor's turn touches only its own payments, so turns can run at
/// once.
class Run
{
public:
    Run(const Request &request, const Rules &rules)
        : m_request(request),
          m_rules(rules),
          m_findings(request.lines.size())
    {
        m_placeOfLine.reserve(qsizetype(request.lines.size()));
        for (size_t place = 0; place < request.lines.size(); ++place)
            m_placeOfLine.insert(request.lines[place].id, place);
        for (const Doubt &doubt : request.doubts)
            m_doubts[doubt.ordinal] << doubt;
    }

    bool isLine(const Indexed &payment) const { return m_placeOfLine.contains(payment.id()); }
    std::vector<QList<Finding>> takeFindings() { return std::move(m_findings); }

    void checkVendor(VendorWork &work, const Context &context)
    {
        std::ranges::sort(work.lines, {}, &Indexed::id);
        const VendorHistory vendor(work.slices, context.viewpoint);
        DuplicateFinder duplicates(vendor, work.lines, context.viewpoint, context.policy);
        std::vector<Line> lines;
        QSet<PaymentId> repeats;
        Screened screened;
        for (const Indexed &indexed : work.lines) {
            const Line &line = lines.emplace_back(Line{paymentOf(indexed), indexed, vendor, context});
            if (const std::optional<Finding> duplicate = duplicates.check(indexed, line.payment.memo)) {
                addDuplicate(line, *duplicate);
                if (indexed->reference != 0 || indexed->invoiceDate != 0)
                    repeats << indexed.id();
            }
            for (const auto check : lineChecks)
                add(indexed, check(line));
            add(indexed, screen(line.payment.vendor, screened));
            addDoubts(line);
        }
        const QHash<PaymentId, Finding> splits = findSplits(lines, repeats);
        for (const Indexed &indexed : work.lines) {
            if (const auto split = splits.find(indexed.id()); split != splits.end())
                add(indexed, *split);
        }
    }

    void checkAgainstOtherVendors(const Indexed &line, const OtherVendors &others)
    {
        const QList<Finding> &found = m_findings[m_placeOfLine.value(line.id())];
        if (std::ranges::any_of(found, isAboutDuplicates, &Finding::kind))
            return;
        if (const std::optional<Finding> finding = others.check(line))
            finding->differing.contains(u"date") ? add(line, finding) : keep(line, *finding);
    }

    void checkForLookAlikes(const Indexed &line, const LookAlikeVendors &lookAlikes)
    {
        const QList<Finding> &found = m_findings[m_placeOfLine.value(line.id())];
        if (std::ranges::count(found, FindingKind::AccountChanged, &Finding::kind) == 0)
            add(line, lookAlikes.check(line));
    }

private:
    /// By the spelling of the vendor's name.
    using Screened = QHash<QString, std::optional<Finding>>;

    const Payment &paymentOf(const Indexed &line) const
    {
        return m_request.lines[m_placeOfLine.value(line.id())].payment;
    }

    std::optional<Finding> screen(const QString &vendor, Screened &screened) const
    {
        if (m_rules.sanctions.isEmpty())
            return std::nullopt;
        if (!screened.contains(vendor))
            screened.insert(vendor, m_rules.sanctions.check(vendor));
        return screened.value(vendor);
    }

    void addDoubts(const Line &line)
    {
        add(line.indexed, doubtfulReading(line, m_doubts.value(Doubt::wholeFile)));
        if (line.payment.ordinal != Doubt::wholeFile)
            add(line.indexed, doubtfulReading(line, m_doubts.value(line.payment.ordinal)));
    }

    void addDuplicate(const Line &line, Finding finding)
    {
        if (!m_request.mayReject)
            finding.outcome = Outcome::Held;
        if (const Finding weighed = inViewOf(m_rules.exceptions, line.payment, finding);
            weighed.outcome == Outcome::Note && !followsClosely(line, finding))
            finding = weighed;
        keep(line.indexed, finding);
        if (finding.outcome == Outcome::Rejected)
            *line.indexed.standing = Standing::Void;
    }

    void add(const Indexed &line, const std::optional<Finding> &finding)
    {
        if (finding)
            keep(line, inViewOf(m_rules.exceptions, paymentOf(line), *finding));
    }

    void keep(const Indexed &line, const Finding &finding)
    {
        QList<Finding> &found = m_findings[m_placeOfLine.value(line.id())];
        found.insert(std::ranges::upper_bound(found, finding.score, std::greater(), &Finding::score),
                     finding);
    }

    const Request &m_request;
    const Rules &m_rules;
    QHash<PaymentId, size_t> m_placeOfLine;
    /// By ordinal.
    QHash<int, QList<Doubt>> m_doubts;

    std::vector<QList<Finding>> m_findings;
};

} // namespace

Result<Results> run(const Request &request, KnownPayments &index, const Rules &rules)
{
    if (request.lines.empty())
        return Results();
    const std::vector<VendorSlice> slices = index.slices();
    const Viewpoint viewpoint{request.scope, request.lines.front().batch,
                              std::ranges::min_element(request.lines, {}, &PaymentRecord::id)->id};
    const Context context{rules.policy, viewpoint, anyIsKnown(slices, viewpoint), request.mostLinesHaveMemos};

    Run run(request, rules);
    std::vector<VendorWork> work = workByVendor(
        slices, [&](const VendorSlice &slice) { return slice.block->batch() == viewpoint.batch; },
        [&](const Indexed &payment) { return run.isLine(payment); });
    QtConcurrent::blockingMap(work, [&](VendorWork &vendor) {
        if (!request.stop.stop_requested())
            run.checkVendor(vendor, context);
    });
    if (request.stop.stop_requested())
        return cancelled();
    const std::vector<Indexed> lines = allLines(work);
    const OtherVendors others(slices, lines, viewpoint, rules.policy);
    for (const Indexed &line : lines)
        run.checkAgainstOtherVendors(line, others);
    if (std::ranges::any_of(lines, [](const Indexed &line) { return line->account != 0; })) {
        const LookAlikeVendors lookAlikes(slices, viewpoint);
        for (const Indexed &line : lines)
            run.checkForLookAlikes(line, lookAlikes);
    }

    Results results{run.takeFindings()};
    if (!context.hasHistory)
        results.notices << Recorded::tr(
            "The check for new vendors was skipped: there is no payment history yet.");
    if (rules.sanctions.isEmpty())
        results.notices << Recorded::tr("Vendors were not screened: no sanctions list is loaded.");
    return results;
}

bool mostHaveMemos(std::span<const PaymentRecord> lines)
{
    const auto hasMemo = [](const PaymentRecord &line) { return !line.payment.memo.isEmpty(); };
    return size_t(std::ranges::count_if(lines, hasMemo)) * 2 > lines.size();
}

Result<QList<PaidTwice>> scanForDuplicates(KnownPayments &index, const Policy &policy,
                                           const std::stop_token &stop)
{
    const Viewpoint viewpoint{Scope::ByDate};
    const std::vector<VendorSlice> slices = index.slices();
    for (const VendorSlice &slice : slices) {
        slice.forEach([](const Indexed &payment) {
            if (*payment.standing == Standing::Held)
                *payment.standing = Standing::Void;
        });
    }
    std::vector<VendorWork> work = workByVendor(
        slices, [](const VendorSlice &) { return true; },
        [&](const Indexed &payment) { return viewpoint.isKnown(payment) && payment->isEcho == 0; });

    QList<PaidTwice> found;
    std::vector<Indexed> unmatched;
    for (VendorWork &vendorWork : work) {
        if (stop.stop_requested())
            return cancelled();
        std::ranges::sort(vendorWork.lines, {},
                          [](const Indexed &line) { return std::pair(line->date, line.id()); });
        const VendorHistory vendor(vendorWork.slices, viewpoint);
        DuplicateFinder duplicates(vendor, vendorWork.lines, viewpoint, policy);
        for (const Indexed &line : vendorWork.lines) {
            if (const std::optional<Finding> finding = duplicates.check(line))
                found.append({line.id(), *finding});
            else if (!duplicates.isCredited(line))
                unmatched.push_back(line);
        }
    }
    const OtherVendors others(slices, unmatched, viewpoint, policy);
    for (const Indexed &line : unmatched) {
        if (const std::optional<Finding> finding = others.check(line))
            found.append({line.id(), *finding});
    }
    return found;
}

} // namespace countersign::checks
