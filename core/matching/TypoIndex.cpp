#include "core/matching/TypoIndex.h"

#include <QHashFunctions>

#include <algorithm>
#include <bit>
#include <utility>

namespace countersign::matching {
namespace {

/// Texts that are one typo apart also are in their starts.
constexpr qsizetype longestCompared = 64;

/// Calls `visit` with the hash of the text, and of the text less each of its characters.
template <typename Visitor>
void forEachVariant(quint64 context, QStringView text, Visitor visit)
{
    // The hash is a polynomial of the characters, so that each variant follows from the last in one step.
    constexpr quint64 base = 0x9e3779b97f4a7c15U;
    text = text.left(longestCompared);
    if (text.isEmpty())
        return;
    quint64 rest = 0;
    for (qsizetype place = text.size() - 1; place > 0; --place)
        rest = rest * base + text[place].unicode();
    visit(quint32(qHash(rest * base + text.front().unicode(), context)));
    visit(quint32(qHash(rest, context)));
    quint64 power = 1;
    for (qsizetype place = 1; place < text.size(); ++place, power *= base) {
        rest += (quint64(text[place - 1].unicode()) - text[place].unicode()) * power;
        visit(quint32(qHash(rest, context)));
    }
}

} // namespace

void TypoIndex::add(quint64 context, QStringView text, int item)
{
    forEachVariant(context, text, [&](quint32 hash) {
        m_variants.push_back({hash, item, none});
        link(int(m_variants.size()) - 1);
    });
    if (m_variants.size() <= 2 * m_buckets.size())
        return;
    m_buckets.assign(std::bit_ceil(2 * m_variants.size()), none);
    for (int variant = 0; variant < std::ssize(m_variants); ++variant)
        link(variant);
}

void TypoIndex::link(int variant)
{
    m_variants[variant].next =
        std::exchange(m_buckets[m_variants[variant].hash & (m_buckets.size() - 1)], variant);
}

std::vector<int> TypoIndex::near(quint64 context, QStringView text) const
{
    std::vector<int> items;
    forEachVariant(context, text, [&](quint32 hash) {
        for (int variant = m_buckets[hash & (m_buckets.size() - 1)]; variant != none;
             variant = m_variants[variant].next) {
            if (m_variants[variant].hash == hash)
                items.push_back(m_variants[variant].item);
        }
    });
    std::ranges::sort(items);
    items.erase(std::unique(items.begin(), items.end()), items.end());
    return items;
}

} // namespace countersign::matching
