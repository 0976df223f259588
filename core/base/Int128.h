#pragma once

namespace countersign {

/// For sums and products of amounts. It is the one extension of GCC and Clang that the code needs.
using Int128 = __int128_t;

} // namespace countersign
