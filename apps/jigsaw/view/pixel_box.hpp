#pragma once

#include "libpuzzle/base/rect.hpp"

#include <algorithm>
#include <cmath>

namespace tumblegrid::jigsaw {

/// A rectangle of whole pixels. `right` and `bottom` are exclusive.
struct PixelBox {
    int left = 0;
    int top = 0;
    int right = 0;
    int bottom = 0;

    /// Returns the pixels that an area touches when it is drawn at `scale`.
    static PixelBox covering(const Rect& area, double scale) {
        const auto down = [&](double value) { return static_cast<int>(std::floor(value * scale)); };
        const auto up = [&](double value) { return static_cast<int>(std::ceil(value * scale)); };
        return {down(area.min.x), down(area.min.y), up(area.max.x), up(area.max.y)};
    }

    constexpr bool operator==(const PixelBox&) const = default;
    constexpr int width() const { return right - left; }
    constexpr int height() const { return bottom - top; }
    constexpr bool empty() const { return right <= left || bottom <= top; }
    constexpr Rect area(double scale) const {
        return {{left / scale, top / scale}, {right / scale, bottom / scale}};
    }

    constexpr PixelBox grown(int by) const { return {left - by, top - by, right + by, bottom + by}; }
    constexpr PixelBox within(const PixelBox& other) const {
        return {std::max(left, other.left), std::max(top, other.top), std::min(right, other.right),
                std::min(bottom, other.bottom)};
    }
    constexpr PixelBox including(const PixelBox& other) const {
        if (empty() || other.empty())
            return empty() ? other : *this;
        return {std::min(left, other.left), std::min(top, other.top), std::max(right, other.right),
                std::max(bottom, other.bottom)};
    }
};

} // namespace tumblegrid::jigsaw
