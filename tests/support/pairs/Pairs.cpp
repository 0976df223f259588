#include "tests/support/pairs/Pairs.h"

#include "core/checks/duplicates/DuplicateFinder.h"
#include "core/intake/Reading.h"
#include "core/matching/IndexBuilder.h"

namespace countersign::test {
namespace {

using namespace checks;

QList<Payment> addFile(KnownPayments &known, const intake::Source &source, PaymentId firstId, BatchId batch)
{
    if (source.bytes.isEmpty())
        return {};
    const auto reading =
        intake::read(source, {.purpose = batch != 0 ? intake::Purpose::Batch : intake::Purpose::History,
                              .answers = {.outgoing = intake::Sign::Positive}});
    if (!reading)
        qFatal("%s", qPrintable(reading.error().message));
    IndexBuilder builder(firstId, batch);
    for (const Payment &payment : reading->payments)
        builder.add(payment);
    for (const IndexBlock &block : builder.takeBlocks())
        known.add(block, {.import = batch == 0 ? 1 : 0, .content = quint64(batch)});
    return reading->payments;
}

} // namespace

std::vector<Pair> pairsOf(const intake::Source &history, const intake::Source &run)
{
    KnownPayments known;
    const PaymentId firstLine = addFile(known, history, 1, 0).size() + 1;
    const QList<Payment> payments = addFile(known, run, firstLine, 1);
    const Policy policy;
    const Viewpoint viewpoint{Scope::Earlier, 1, firstLine};
    const std::vector<VendorSlice> slices = known.slices();
    std::vector<VendorWork> vendors =
        workByVendor(slices, 1, [](const Indexed &line) { return line->amount > 0; });
    std::vector<Indexed> lines;
    for (VendorWork &work : vendors) {
        std::ranges::sort(work.lines, {}, &Indexed::id);
        std::ranges::copy(work.lines, std::back_inserter(lines));
    }
    const RunLayout layout = RunLayout::of(lines, policy);
    const CandidatesElsewhere elsewhere(slices, lines, viewpoint, policy);

    std::vector<Pair> pairs;
    for (const VendorWork &work : vendors) {
        const VendorHistory vendor(work.slices, viewpoint);
        DuplicateFinder finder(vendor, work.lines, layout, viewpoint, policy);
        for (const Indexed &line : work.lines) {
            const int number = payments[line.id() - firstLine].line;
            for (Candidate &candidate : finder.candidatesOf(line)) {
                finder.describe(line, candidate);
                pairs.push_back({number, candidate.original.id(), candidate.features});
            }
            for (Candidate &candidate : elsewhere.of(line)) {
                compare(line, candidate, layout, policy);
                pairs.push_back({number, candidate.original.id(), candidate.features});
            }
        }
    }
    return pairs;
}

} // namespace countersign::test
