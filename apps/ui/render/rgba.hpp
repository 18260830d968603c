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

    /// Interpolates from this colour towards another.
    constexpr Rgba mixed(Rgba other, double fraction) const {
        return {r + (other.r - r) * fraction, g + (other.g - g) * fraction, b + (other.b - b) * fraction,
                a + (other.a - a) * fraction};
    }

    constexpr bool operator==(const Rgba&) const = default;
};

inline constexpr Rgba white{1, 1, 1};
inline constexpr Rgba black{0, 0, 0};

} // namespace tumblegrid::inline ui
