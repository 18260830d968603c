#pragma once

#include "libpuzzle/base/vec2.hpp"

#include <array>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <vector>

namespace tumblegrid::inline puzzle {

using PieceId = int;

/// A point of the picture in whole 64ths of a pixel, so that a stored cut comes back exactly.
struct CutPoint {
    static constexpr double perPixel = 64;

    std::int32_t x = 0;
    std::int32_t y = 0;

    static CutPoint nearest(Vec2 pixels) {
        return {static_cast<std::int32_t>(std::lround(pixels.x * perPixel)),
                static_cast<std::int32_t>(std::lround(pixels.y * perPixel))};
    }
    constexpr Vec2 pixels() const { return {x / perPixel, y / perPixel}; }
    constexpr bool operator==(const CutPoint&) const = default;
};

/// The numbering of a lattice's cells, corners and seams. Each is counted row by row; the seams that run
/// rightwards come before those that run downwards.
struct CutLattice {
    int columns = 0;
    int rows = 0;

    constexpr int cellCount() const { return columns * rows; }
    constexpr int cornerCount() const { return (columns + 1) * (rows + 1); }
    constexpr int seamCount() const { return columns * (rows + 1) + (columns + 1) * rows; }

    constexpr bool hasCell(int x, int y) const { return x >= 0 && x < columns && y >= 0 && y < rows; }
    constexpr int cell(int x, int y) const { return y * columns + x; }
    constexpr int corner(int x, int y) const { return y * (columns + 1) + x; }
    constexpr int seamAbove(int x, int y) const { return y * columns + x; }
    constexpr int seamLeftOf(int x, int y) const { return columns * (rows + 1) + corner(x, y); }

    constexpr bool operator==(const CutLattice&) const = default;
};

/// The geometry of a cut: all that is needed to get the same pieces again. Two neighbours share the one seam
/// between them, so they always fit exactly.
struct CutPlan {
    int width = 0; ///< The picture's size, in pixels.
    int height = 0;
    CutLattice lattice;
    std::vector<PieceId> owners; ///< The piece that each cell belongs to.
    std::vector<CutPoint> corners;
    /// For each seam, the control points of the chain of cubic Bézier curves between its two corners: two
    /// handles, a knot, two handles, and so on. Empty for a straight seam.
    std::vector<std::vector<CutPoint>> seams;

    /// The middle of a cell's four corners.
    Vec2 cellCentre(int x, int y) const {
        const auto at = [&](int i, int j) { return corners[lattice.corner(i, j)].pixels(); };
        return (at(x, y) + at(x + 1, y) + at(x, y + 1) + at(x + 1, y + 1)) / 4;
    }

    /// The piece that a cell belongs to, or -1 outside the picture.
    PieceId ownerAt(int x, int y) const { return lattice.hasCell(x, y) ? owners[lattice.cell(x, y)] : -1; }

    /// Whether three pieces meet at a corner, or two at the border, or it is a corner of the picture.
    bool isJunction(int x, int y) const {
        const std::array around{ownerAt(x - 1, y - 1), ownerAt(x, y - 1), ownerAt(x, y), ownerAt(x - 1, y)};
        int seamsMeeting = 0;
        for (std::size_t i = 0; i < around.size(); ++i)
            seamsMeeting += around[i] != around[(i + 1) % around.size()] ? 1 : 0;
        return seamsMeeting > 2 || (x % lattice.columns == 0 && y % lattice.rows == 0);
    }

    bool operator==(const CutPlan&) const = default;
};

} // namespace tumblegrid::inline puzzle
