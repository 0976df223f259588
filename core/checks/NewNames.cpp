#include "core/checks/NewNames.h"

namespace countersign::checks {

NewNames::NewNames(const AllLines &batch, const std::function<bool(const Indexed &)> &matters)
{
    QHash<const IndexVendor *, int> places;
    for (const Indexed &line : batch.lines) {
        if (!matters(line) || batch.context.vendors.resolver().identify(line.vendor->payee).isEstablished)
            continue;
        if (!places.contains(line.vendor)) {
            names.add(line.vendorName(), *places.insert(line.vendor, int(lines.size())));
            lines.emplace_back();
        }
        lines[places.value(line.vendor)].push_back(line);
    }
}

} // namespace countersign::checks
