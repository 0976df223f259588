#pragma once

#include <QStringView>

#include <vector>

namespace countersign::matching {

/// Finds the texts that may be one typo from another, however many of them start or end alike. Two such texts
/// are equal once each has lost at most one character.
class TypoIndex
{
public:
    /// Only texts with the same `context` are compared. `item` is the caller's number for the text.
    void add(quint64 context, QStringView text, int item);
    /// Each once, in ascending order. A few may be further off, so compare them.
    std::vector<int> near(quint64 context, QStringView text) const;

private:
    static constexpr int none = -1;

    /// A node of its bucket's chain. There are dozens for each text, so they are kept small.
    struct Variant {
        quint32 hash;
        int item;
        int next;
    };

    void link(int variant);

    std::vector<Variant> m_variants;
    std::vector<int> m_buckets{none};
};

} // namespace countersign::matching
