#include "apps/jigsaw/view/coverage.hpp"

namespace tumblegrid::jigsaw {

void Coverage::fill(const Polygon& polygon, const PixelBox& box) {
    m_box = box;
    m_stride = box.width() + 2;
    m_steps.assign(m_stride * box.height(), 0);
    const Vec2 origin{1.0 * box.left, 1.0 * box.top};
    Vec2 from = polygon.back() - origin;
    for (const Vec2 corner : polygon) {
        addClipped(from, corner - origin);
        from = corner - origin;
    }

    m_sums.resize(m_stride * (box.height() + 1));
    std::fill_n(m_sums.begin(), m_stride, 0);
    for (int y = 0; y < box.height(); ++y) {
        const float* steps = m_steps.data() + y * m_stride;
        const std::uint32_t* above = m_sums.data() + y * m_stride;
        std::uint32_t* sums = m_sums.data() + (y + 1) * m_stride;
        float covered = 0;
        std::uint32_t rowSum = sums[0] = 0;
        for (int x = 0, width = box.width(); x < width; ++x) {
            covered += steps[x];
            // Rounding errors leave a fully covered pixel just short of `full`, and the 0.25 makes up for
            // them.
            rowSum += static_cast<std::uint32_t>(std::abs(covered) * full + 0.25F);
            sums[x + 1] = above[x + 1] + rowSum;
        }
    }
}

/// An edge that lies left or right of the box is clamped to the box's side, where it still counts for the
/// pixels to its right.
void Coverage::addClipped(Vec2 from, Vec2 to) {
    const double width = m_box.width();
    for (const double side : {0.0, width}) {
        if ((from.x - side) * (to.x - side) < 0) {
            const Vec2 crossing{side, lerp(from, to, (side - from.x) / (to.x - from.x)).y};
            addClipped(from, crossing);
            addClipped(crossing, to);
            return;
        }
    }
    addEdge({std::clamp(from.x, 0.0, width), from.y}, {std::clamp(to.x, 0.0, width), to.y});
}

void Coverage::addEdge(Vec2 from, Vec2 to) {
    const double sign = from.y < to.y ? 1 : -1;
    if (sign < 0)
        std::swap(from, to);
    const double top = std::max(from.y, 0.0);
    const double bottom = std::min(to.y, 1.0 * m_box.height());
    if (top >= bottom)
        return;
    const double slope = (to.x - from.x) / (to.y - from.y);
    const auto xAt = [&](double y) {
        return std::clamp(from.x + (y - from.y) * slope, 0.0, 1.0 * m_box.width());
    };
    for (int row = static_cast<int>(top); row < bottom; ++row) {
        const double upper = std::max(1.0 * row, top);
        const double lower = std::min(row + 1.0, bottom);
        addToRow(row, xAt(upper), xAt(lower), sign * (lower - upper));
    }
}

void Coverage::addToRow(int row, double x0, double x1, double height) {
    if (x0 > x1)
        std::swap(x0, x1);
    float* steps = m_steps.data() + row * m_stride;
    // The part of an edge in one pixel covers what is to its right there, and all of the pixels beyond.
    const auto addPart = [&](int column, double middle, double rise) {
        steps[column] += static_cast<float>(rise * (column + 1 - middle));
        steps[column + 1] += static_cast<float>(rise * (middle - column));
    };
    int column = static_cast<int>(x0);
    if (x1 <= column + 1)
        return addPart(column, (x0 + x1) / 2, height);
    for (const double rise = height / (x1 - x0); column < x1; ++column) {
        const double left = std::max(1.0 * column, x0);
        const double right = std::min(column + 1.0, x1);
        addPart(column, (left + right) / 2, rise * (right - left));
    }
}

} // namespace tumblegrid::jigsaw
