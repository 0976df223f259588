#pragma once

#include <QStringView>

#include <algorithm>
#include <string_view>

namespace countersign::matching {

enum class Edit { None, Substitution, Transposition, Insertion, More };

/// The single slip of the finger that turns one text into the other, either way round.
template <typename Char>
Edit editBetween(std::basic_string_view<Char> one, std::basic_string_view<Char> other)
{
    if (one.size() < other.size())
        std::swap(one, other);
    if (one.size() > other.size() + 1)
        return Edit::More;
    const size_t same = std::ranges::mismatch(one, other).in2 - other.begin();
    one.remove_prefix(same);
    other.remove_prefix(same);
    if (one.empty())
        return Edit::None;
    if (one.size() > other.size())
        return one.substr(1) == other ? Edit::Insertion : Edit::More;
    if (one.substr(1) == other.substr(1))
        return Edit::Substitution;
    const bool swapped = one[0] == other[1] && one[1] == other[0] && one.substr(2) == other.substr(2);
    return swapped ? Edit::Transposition : Edit::More;
}

inline Edit editBetween(QStringView one, QStringView other)
{
    return editBetween<char16_t>({one.utf16(), size_t(one.size())}, {other.utf16(), size_t(other.size())});
}

} // namespace countersign::matching
