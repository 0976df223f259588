#pragma once

#include <QString>

#include <algorithm>
#include <optional>

namespace countersign {

/// The value that has this name, where `names` are in the order of the enumeration.
template <typename Enum>
std::optional<Enum> valueNamed(const auto &names, QStringView name)
{
    const auto found = std::ranges::find_if(names, [&](const auto &one) { return one == name; });
    return found == names.end() ? std::nullopt : std::optional(Enum(found - names.begin()));
}

} // namespace countersign
