#pragma once

#include <cstdint>

#ifdef __x86_64__
/// Marks a function that may be called only where bestInstructions() is Wide.
#define TUMBLEGRID_WIDE [[gnu::target("avx2,bmi,bmi2,lzcnt,popcnt")]]
#else
#define TUMBLEGRID_WIDE
#endif

namespace tumblegrid::inline grid {

/// Which processor instructions a search may use. This changes its speed, and never its results.
enum class Instructions : std::uint8_t { Portable, Wide };

inline Instructions bestInstructions() {
#ifdef __x86_64__
    // Every processor with these two also has the other bit instructions.
    if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2"))
        return Instructions::Wide;
#endif
    return Instructions::Portable;
}

/// Four words that the wide instructions handle as one.
using Lanes [[gnu::vector_size(32)]] = std::uint64_t;

TUMBLEGRID_WIDE inline bool anyBitIn(const Lanes& lanes) {
#ifdef __x86_64__
    using Signed [[gnu::vector_size(32)]] = long long;
    return __builtin_ia32_ptestz256(Signed(lanes), Signed(lanes)) == 0;
#else
    return (lanes[0] | lanes[1] | lanes[2] | lanes[3]) != 0;
#endif
}

} // namespace tumblegrid::inline grid
