#pragma once

#include <cstdint>

namespace tumblegrid::inline puzzle {

/// Mixes the bits of a word so that close inputs give unrelated outputs (the SplitMix64 finaliser).
constexpr std::uint64_t scrambled(std::uint64_t word) {
    word = (word ^ (word >> 30)) * 0xBF58476D1CE4E5B9;
    word = (word ^ (word >> 27)) * 0x94D049BB133111EB;
    return word ^ (word >> 31);
}

/// What a generator is for. Each use of one seed gets its own sequence, so that drawing a spark
/// never changes the next piece. Stored games depend on these values.
enum class Stream : std::uint8_t { Pieces, Garbage, Cut, Scatter, Effects, Player, Powers };

/// A SplitMix64 generator. We have our own because the standard distributions differ between libraries, and a
/// seed must give the same game everywhere. A copy continues the sequence from the same point.
class Random {
public:
    constexpr Random(std::uint64_t seed, Stream stream)
        : m_state(scrambled(scrambled(seed) + static_cast<std::uint64_t>(stream) + 1)) {}

    constexpr std::uint64_t next() { return scrambled(m_state += 0x9E3779B97F4A7C15); }

    /// A random integer from 0 to count - 1. It is the remainder of a 64-bit number, so its bias is under
    /// 2^-32.
    constexpr int below(int count) { return static_cast<int>(next() % static_cast<std::uint64_t>(count)); }

    /// A random number that is at least 0 and less than 1.
    constexpr double unit() { return static_cast<double>(next() >> 11) * 0x1p-53; }

    constexpr double between(double low, double high) { return low + (high - low) * unit(); }

    constexpr bool operator==(const Random&) const = default;

private:
    std::uint64_t m_state;
};

} // namespace tumblegrid::inline puzzle
