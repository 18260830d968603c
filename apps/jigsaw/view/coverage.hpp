#pragma once

#include "apps/jigsaw/view/pixel_box.hpp"
#include "libpuzzle/base/polygon.hpp"

#include <cstdint>
#include <vector>

namespace tumblegrid::jigsaw {

/// How much of each pixel a polygon covers, by exact area. So the coverages of pieces that fit together
/// add up to one, and no background shows between them.
///
/// It is kept as a table of running sums, which gives the mean over any box at the cost of one pixel.
/// Those means make the bevels and the soft shadows.
class Coverage {
public:
    /// Computes the coverage of the pixels in `box`. The polygon is in pixels.
    void fill(const Polygon& polygon, const PixelBox& box);

    /// Returns the mean coverage, from 0 to 1, of the square of `side` whose top-left pixel is x, y. The
    /// square must lie in the box.
    float mean(int x, int y, int side) const {
        const std::uint32_t* top = m_sums.data() + (y - m_box.top) * m_stride + (x - m_box.left);
        const std::uint32_t* bottom = top + side * m_stride;
        const auto sum = static_cast<std::int32_t>(bottom[side] - bottom[0] - top[side] + top[0]);
        return static_cast<float>(sum) / (full * static_cast<float>(side * side));
    }

private:
    static constexpr float full = 4096;

    void addClipped(Vec2 from, Vec2 to);
    void addEdge(Vec2 from, Vec2 to);
    void addToRow(int row, double x0, double x1, double height);

    PixelBox m_box;
    int m_stride = 0;
    std::vector<float> m_steps; ///< The change in coverage from the pixel on the left.
    std::vector<std::uint32_t> m_sums;
};

} // namespace tumblegrid::jigsaw
