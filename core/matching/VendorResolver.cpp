#include "core/matching/VendorResolver.h"

#include "core/payments/Keys.h"

namespace countersign::matching {

Vendor resolveVendor(const QString &name, const QString &number)
{
    return {keys::hash(keys::vendorFamily(name)), name, number, keys::isPlaceholderVendor(name)};
}

} // namespace countersign::matching
