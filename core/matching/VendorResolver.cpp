#include "core/matching/VendorResolver.h"

#include "core/payments/Keys.h"

#include <QHash>

#include <mutex>

namespace countersign::matching {
namespace {

Vendor vendorNamed(const QString &name)
{
    constexpr qsizetype tellingLetters = 3;
    const QStringList words = keys::nameWords(name);
    Vendor vendor{.id = keys::hash(keys::vendorFamily(name, words)),
                  .name = name,
                  .isPlaceholder = keys::isPlaceholderVendor(name, words),
                  .spelling = keys::hash(keys::plain(name))};
    for (const QString &word : words) {
        for (const QStringView end :
             {QStringView(word).left(tellingLetters), QStringView(word).right(tellingLetters)})
            vendor.wordBits |= 1U << (keys::hash(end) / 2 % std::numeric_limits<quint32>::digits);
    }
    return vendor;
}

} // namespace

Vendor resolveVendor(const QString &name, const QString &number)
{
    // Every block of payments has much the same names, and taking one apart is slow.
    constexpr qsizetype mostRemembered = 50'000;
    static std::mutex mutex;
    // It is never destroyed, since a thread may still be at work while the process exits.
    static auto &resolved = *new QHash<QString, Vendor>;
    const std::scoped_lock lock(mutex);
    auto known = resolved.find(name);
    if (known == resolved.end()) {
        if (resolved.size() == mostRemembered)
            resolved.clear();
        known = resolved.insert(name, vendorNamed(name));
    }
    Vendor vendor = *known;
    vendor.number = number;
    return vendor;
}

} // namespace countersign::matching
