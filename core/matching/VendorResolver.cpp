#include "core/matching/VendorResolver.h"

#include "core/payments/Keys.h"

#include <mutex>

namespace countersign::matching {

Vendor resolveVendor(const QString &name, const QString &number)
{
    // Every block of payments has much the same names, and taking one apart is slow.
    constexpr qsizetype mostRemembered = 50'000;
    static std::mutex mutex;
    // It is never destroyed, since a thread may still be at work while the process exits.
    static auto &resolved = *new QHash<QString, std::pair<VendorId, bool>>;
    const std::scoped_lock lock(mutex);
    auto known = resolved.find(name);
    if (known == resolved.end()) {
        if (resolved.size() == mostRemembered)
            resolved.clear();
        known =
            resolved.insert(name, {keys::hash(keys::vendorFamily(name)), keys::isPlaceholderVendor(name)});
    }
    return {known->first, name, number, known->second};
}

} // namespace countersign::matching
