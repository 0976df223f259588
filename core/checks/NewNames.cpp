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

void NewNames::forEachLookAlike(const VendorRegister &vendors, const Visitor &visit)
{
    QList<VendorId> all = lines.empty() ? QList<VendorId>() : vendors.all();
    std::ranges::sort(all);
    for (const VendorId known : std::as_const(all)) {
        const AccountFacts *usual = vendors.accounts().accountsOf(known).value(0);
        for (const QString &name :
             usual != nullptr && usual->isOnRecord() ? vendors.knownNamesOf(known) : QStringList()) {
            for (const int place : names.alike(name))
                visit(lines[place], name, *usual);
        }
    }
}

} // namespace countersign::checks
