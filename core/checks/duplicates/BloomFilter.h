#pragma once

#include <QtGlobal>

#include <bit>
#include <vector>

namespace countersign::checks {

/// A bit for each of a few wanted values. It turns away nearly all of a long history before a hash table
/// has to be asked.
class BloomFilter
{
public:
    explicit BloomFilter(size_t wanted)
        : m_bits(std::bit_ceil(wanted * 32 + 64)),
          m_shift(std::countl_zero(quint64(m_bits.size())) + 1)
    {
    }

    void add(quint64 value) { m_bits[placeOf(value)] = true; }
    bool mayHold(quint64 value) const { return m_bits[placeOf(value)]; }

private:
    /// Fibonacci hashing, which spreads round amounts evenly.
    size_t placeOf(quint64 value) const { return (value * 0x9e3779b97f4a7c15U) >> m_shift; }

    std::vector<bool> m_bits;
    int m_shift;
};

} // namespace countersign::checks
