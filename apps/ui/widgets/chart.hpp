#pragma once

#include "apps/ui/render/canvas.hpp"
#include "apps/ui/render/theme.hpp"

#include <cstddef>
#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace tumblegrid::inline ui {

/// Lines over the whole numbers from 1, with labelled axes.
struct Chart {
    struct Series {
        Rgba colour;
        std::vector<double> values;
    };

    std::string title;
    std::string across; ///< What the horizontal axis counts.
    std::vector<Series> series;
    std::function<std::string(double)> label; ///< Of a value. Plain numbers if empty.
    std::optional<std::size_t> marked;        ///< A point of the first series to ring.

    void draw(Canvas& canvas, const Theme& theme, const Rect& rect) const;
};

} // namespace tumblegrid::inline ui
