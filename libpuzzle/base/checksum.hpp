#pragma once

#include "libpuzzle/base/pose.hpp"
#include "libpuzzle/base/random.hpp"

#include <bit>
#include <concepts>
#include <cstdint>

namespace tumblegrid::inline puzzle {

/// Folds values into 64 bits, to tell whether two simulations are in the same state. Order matters.
class Checksum {
public:
    template <std::integral Number>
    constexpr Checksum& add(Number number) {
        m_value = scrambled(m_value + 0x9E3779B97F4A7C15 + static_cast<std::uint64_t>(number));
        return *this;
    }
    constexpr Checksum& add(double number) { return add(std::bit_cast<std::uint64_t>(number)); }
    constexpr Checksum& add(Vec2 point) { return add(point.x).add(point.y); }
    constexpr Checksum& add(const Pose& pose) { return add(pose.position).add(pose.angle); }

    constexpr std::uint64_t value() const { return m_value; }

private:
    std::uint64_t m_value = 0;
};

} // namespace tumblegrid::inline puzzle
