#include "core/payments/Payee.h"

#include "core/base/Alphabets.h"
#include "core/payments/Keys.h"

#include <QHash>
#include <mutex>

namespace countersign {
namespace {

PayeeKeys keysOfName(const QString &name)
{
    constexpr qsizetype tellingLetters = 3;
    const QStringList words = keys::nameWords(name);
    PayeeKeys payee{.name = keys::hash(keys::vendorFamily(name, words)),
                    .spelling = keys::hash(keys::plain(name)),
                    .isPlaceholder = quint32(keys::isPlaceholderVendor(name, words))};
    if (const QString spelt = withUmlautsSpelt(name); spelt != name)
        payee.speltName = keys::hash(keys::vendorFamily(spelt));
    for (const QString &word : words) {
        for (const QStringView end :
             {QStringView(word).left(tellingLetters), QStringView(word).right(tellingLetters)})
            payee.wordBits |= 1U << (keys::hash(end) / 2 % std::numeric_limits<quint32>::digits);
    }
    return payee;
}

} // namespace

PayeeKeys Payee::keys() const
{
    // Every block of payments has much the same names, and taking one apart is slow.
    constexpr qsizetype mostRemembered = 50'000;
    static std::mutex mutex;
    // It is never destroyed, since a thread may still be at work while the process exits.
    static auto &remembered = *new QHash<QString, PayeeKeys>;
    const std::scoped_lock lock(mutex);
    auto known = remembered.find(name);
    if (known == remembered.end()) {
        if (remembered.size() == mostRemembered)
            remembered.clear();
        known = remembered.insert(name, keysOfName(name));
    }
    PayeeKeys keys = *known;
    keys.number = keyOfVendorNumber(number);
    return keys;
}

quint64 keyOfVendorNumber(const QString &number)
{
    if (number.isEmpty() || !keys::isRealReference(number))
        return 0;
    QString key = keys::plain(number);
    while (key.startsWith(u'0'))
        key.remove(0, 1);
    // No name has the sign, so no number has a name's key.
    return keys::hash(key.prepend(u'#'));
}

} // namespace countersign
