#pragma once

#include <cstdint>

#ifdef __x86_64__
/// Marks a function that may be called only where bestInstructions() is Wide.
#define TUMBLEGRID_WIDE [[gnu::target("avx2,bmi,bmi2,lzcnt,popcnt")]]
#else
#define TUMBLEGRID_WIDE
#endif

namespace tumblegrid::inline grid {

/// What a search may use of the processor. This changes its speed, and never its results.
enum class Instructions : std::uint8_t { Portable, Wide };

inline Instructions bestInstructions() {
#ifdef __x86_64__
    // Whatever has these two also has the other bit instructions.
    if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2"))
        return Instructions::Wide;
#endif
    return Instructions::Portable;
}

} // namespace tumblegrid::inline grid
