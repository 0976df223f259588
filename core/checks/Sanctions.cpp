#include "core/checks/AllChecks.h"
#include "core/checks/sanctions/Screen.h"

namespace countersign::checks {

void sanctions(std::span<const Line> lines, Findings &findings)
{
    using Hits = QList<SanctionsScreen::Hit>;
    QHash<const IndexVendor *, Hits> bySpelling;
    for (const Line &line : lines) {
        const bool isAlone = line.payment.otherParties.isEmpty();
        const auto known = bySpelling.constFind(line.indexed.vendor);
        const Hits hits = isAlone && known != bySpelling.cend()
                              ? *known
                              : line.context.sanctions.hitsOf(
                                    line.payment, line.context.vendors.knownNamesOf(line.indexed.vendor->id));
        if (isAlone)
            bySpelling.insert(line.indexed.vendor, hits);
        for (const SanctionsScreen::Hit &hit : hits)
            findings.add(line.indexed, hit.finding);
    }
}

} // namespace countersign::checks
