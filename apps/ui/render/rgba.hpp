#pragma once

#include <cstdint>

namespace tumblegrid::inline ui {

/// An sRGB colour with parts from 0 to 1. Alpha is not premultiplied.
struct Rgba {
    double r = 0;
    double g = 0;
    double b = 0;
    double a = 1;

    static constexpr Rgba hex(std::uint32_t rgb) {
        return {(rgb >> 16 & 255) / 255.0, (rgb >> 8 & 255) / 255.0, (rgb & 255) / 255.0};
    }

    constexpr Rgba faded(double opacity) const { return {r, g, b, a * opacity}; }

    /// Part of the way to another colour.
    constexpr Rgba mixed(Rgba other, double share) const {
        return {r + (other.r - r) * share, g + (other.g - g) * share, b + (other.b - b) * share,
                a + (other.a - a) * share};
    }

    constexpr bool operator==(const Rgba&) const = default;
};

inline constexpr Rgba white{1, 1, 1};
inline constexpr Rgba black{0, 0, 0};

} // namespace tumblegrid::inline ui
