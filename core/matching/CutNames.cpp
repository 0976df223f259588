#include "core/matching/CutNames.h"

#include "core/base/Alphabets.h"
#include "core/base/Unicode.h"
#include "core/payments/Keys.h"

namespace countersign::matching {

bool fillsABanksField(const QString &name)
{
    // NACHA's CTX, Bacs, NACHA, ABA and OFX, many ERPs' SEPA files, and SEPA's own limit.
    constexpr std::array<qsizetype, 6> widths{16, 18, 22, 32, 35, 70};
    return std::ranges::any_of(
        widths, [&](qsizetype width) { return name.size() == width || name.size() + 1 == width; });
}

void NameStarts::add(const QString &name, int item)
{
    m_names.emplace_back(keys::plain(withoutAccents(name)), item);
    if (const QString spelt = withUmlautsSpelt(name); spelt != name)
        m_names.emplace_back(keys::plain(withoutAccents(spelt)), item);
}

void NameStarts::sort()
{
    std::ranges::sort(m_names);
}

QList<int> NameStarts::longerThan(const QString &start, qsizetype most) const
{
    const QString key = keys::plain(withoutAccents(start));
    QList<int> items;
    for (auto name = std::ranges::upper_bound(m_names, key, {}, &std::pair<QString, int>::first);
         name != m_names.end() && name->first.startsWith(key) && items.size() < most; ++name)
        items << name->second;
    return items;
}

} // namespace countersign::matching
