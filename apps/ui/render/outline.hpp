#pragma once

#include "libgrid/board/body.hpp"

#include <span>
#include <vector>

namespace tumblegrid::inline ui {

/// A stretch of a body's outline. The body lies to its left.
struct OutlineEdge {
    Vec2 from;
    Vec2 to;
    bool cut = false; ///< Made by slicing: it is not on a side of its tile's square.

    Vec2 normal() const { return -perpendicular(normalised(to - from)); }
};

/// A closed run of edges, each from where the last one ends.
using OutlineLoop = std::vector<OutlineEdge>;

/// Returns the outward direction of the side of the tile's square on which both points lie, or zero if they
/// are not on one side.
Cell sideUnder(const Tile& tile, Vec2 from, Vec2 to);

/// The outline of tiles of one lattice, without the sides that they share. Holes are loops too.
std::vector<OutlineLoop> outlineAround(std::span<const Tile> tiles);

} // namespace tumblegrid::inline ui
