#include "libphysics/scene/solid_parts.hpp"

#include <algorithm>
#include <map>

namespace tumblegrid::physics {
namespace {

constexpr double sliverThickness = 0.08;
constexpr double sliverArea = 0.02;
constexpr Damping pieceDamping{.linear = 0.1, .angular = 0.3};

/// Tiles by their place in the body's own lattice.
using TileMap = std::map<Cell, const Tile*>;

Polygon hullOf(std::span<const Tile> tiles) {
    Polygon points;
    for (const Tile& tile : tiles)
        points.insert(points.end(), tile.outline.begin(), tile.outline.end());
    return convexHull(std::move(points));
}

Polygon shrunk(const Polygon& convex, Vec2 inset) {
    Polygon inner = convex;
    for (std::size_t side = 0; side < convex.size(); ++side) {
        const Vec2 normal = normalised(-perpendicular(convex[(side + 1) % convex.size()] - convex[side]));
        inner = clipped(inner, normal,
                        dot(normal, convex[side]) - length({normal.x * inset.x, normal.y * inset.y}));
    }
    return inner;
}

/// The size of the largest rectangle, up and right from a corner, that has a tile in every place.
/// Slices are straight and go right through a body, so what they leave of such a rectangle is convex.
Cell largestRectangleFrom(const TileMap& tiles, Cell corner) {
    Cell best;
    int widest = static_cast<int>(tiles.size());
    for (int rows = 1; widest > 0; ++rows) {
        int run = 0;
        while (run < widest && tiles.contains(corner + Cell{run, rows - 1}))
            ++run;
        widest = run;
        if (run * rows > best.x * best.y)
            best = {run, rows};
    }
    return best;
}

Geometry geometryOf(Polygon convex) {
    const Rect box = bounds(convex);
    if (box.width() * box.height() - area(convex) < 1e-6)
        return Box::covering(box);
    return Convex{std::move(convex)};
}

} // namespace

bool TileBlock::isSliver() const {
    return hull.size() < 3 || area(hull) < sliverArea || thickness(hull) < sliverThickness;
}

std::vector<TileBlock> blocksOf(std::span<const Tile> tiles) {
    TileMap left;
    for (const Tile& tile : tiles) {
        const Vec2 place = tile.centre - tiles.front().centre;
        left[{static_cast<int>(std::lround(place.x)), static_cast<int>(std::lround(place.y))}] = &tile;
    }
    std::vector<TileBlock> blocks;
    while (!left.empty()) {
        const Cell corner = left.begin()->first;
        const Cell size = largestRectangleFrom(left, corner);
        TileBlock& block = blocks.emplace_back();
        for (int y = 0; y < size.y; ++y)
            for (int x = 0; x < size.x; ++x)
                block.tiles.push_back(*left.extract(corner + Cell{x, y}).mapped());
        block.hull = hullOf(block.tiles);
    }
    return blocks;
}

std::vector<Collider> collidersOf(const Form& form, Vec2 inset) {
    std::vector<Collider> colliders;
    for (const TileBlock& block : blocksOf(*form))
        if (!block.isSliver())
            colliders.push_back({geometryOf(shrunk(block.hull, inset))});
    return colliders;
}

BodyDef solidOf(const Body& body, Vec2 inset) {
    // A small fragment whose mass was just its area would be crushed into its neighbours by the pile above.
    constexpr double minMass = 1;
    return {.pose = body.pose,
            .colliders = collidersOf(body.form, inset),
            .mass = std::max(body.area(), minMass),
            .damping = pieceDamping};
}

} // namespace tumblegrid::physics
