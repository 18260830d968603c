#pragma once

#include "libgrid/board/body.hpp"
#include "libphysics/world/body_def.hpp"

#include <span>
#include <vector>

/// Converts the tiles that are drawn to a few well-behaved convex shapes for an engine to collide.
namespace tumblegrid::physics {

/// Tiles that together are convex.
struct TileBlock {
    std::vector<Tile> tiles;
    Polygon hull;

    /// Whether the block is too thin or too small for an engine to simulate.
    bool isSliver() const;
};

/// Groups tiles into rectangles of the lattice, because seams between colliders snag.
/// A standard piece gives one or two.
std::vector<TileBlock> blocksOf(std::span<const Tile> tiles);

/// Returns a collider for each of a form's blocks, with each side moved inwards by `inset`: x for upright
/// sides, y for level ones. Slivers are left out.
std::vector<Collider> collidersOf(const Form& form, Vec2 inset);

/// A dynamic body for a piece or a fragment.
BodyDef solidOf(const Body& body, Vec2 inset);

} // namespace tumblegrid::physics
