#pragma once

#include <QtGlobal>

#include <bit>
#include <vector>

namespace countersign::matching {

/// One key for several values.
constexpr quint64 keyOf(quint64 first, quint64 second, quint64 third = 0)
{
    const quint64 mixed =
        first * 0xff51afd7ed558ccdU + second * 0xc4ceb9fe1a85ec53U + third * 0x9fb21c651e98df25U;
    return mixed ^ (mixed >> 32U);
}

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

} // namespace countersign::matching
