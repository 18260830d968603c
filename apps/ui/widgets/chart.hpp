#pragma once

#include "apps/ui/render/canvas.hpp"
#include "apps/ui/render/theme.hpp"

#include <cstddef>
#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace tumblegrid::inline ui {

/// A line chart with labelled axes. The horizontal axis counts in whole numbers from 1.
struct Chart {
    struct Series {
        Rgba colour;
        std::vector<double> values;
    };

    std::string title;
    std::string across; ///< What the horizontal axis counts.
    std::vector<Series> series;
    /// Formats a value. If this is empty, values are plain numbers.
    std::function<std::string(double)> label;
    std::optional<std::size_t> marked; ///< The index of a point of the first series to draw a ring round.

    void draw(Canvas& canvas, const Theme& theme, const Rect& rect) const;
};

} // namespace tumblegrid::inline ui
