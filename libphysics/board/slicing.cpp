#include "libphysics/board/slicing.hpp"

#include "libphysics/scene/solid_parts.hpp"

#include <algorithm>
#include <optional>

namespace tumblegrid::physics {
namespace {

constexpr double roundingError = 1e-9;
constexpr double minJointLength = 0.05; // In cells. Tiles that share less of a side than this come apart.

/// A level strip of the well. A missing edge is infinitely far.
struct Strip {
    std::optional<double> bottom;
    std::optional<double> top;
};

std::vector<Tile> tilesWithin(const Body& body, const Strip& strip) {
    const Vec2 up = Rotation::of(body.pose.angle).inverse()({0, 1});
    std::vector<Tile> kept;
    for (Tile tile : *body.form) {
        if (strip.top)
            tile.outline = clipped(tile.outline, up, *strip.top - body.pose.position.y);
        if (strip.bottom)
            tile.outline = clipped(tile.outline, -up, body.pose.position.y - *strip.bottom);
        if (area(tile.outline) > roundingError)
            kept.push_back(std::move(tile));
    }
    return kept;
}

double areaOfTiles(std::span<const Tile> tiles) {
    double sum = 0;
    for (const Tile& tile : tiles)
        sum += area(tile.outline);
    return sum;
}

/// How much of the side of its square that faces `direction` a tile still has.
double sideLength(const Tile& tile, Vec2 direction) {
    double low = 0.5;
    double high = -0.5;
    for (const Vec2 corner : tile.outline) {
        if (dot(corner - tile.centre, direction) > 0.5 - roundingError) {
            low = std::min(low, cross(corner - tile.centre, direction));
            high = std::max(high, cross(corner - tile.centre, direction));
        }
    }
    return high - low;
}

bool joined(const Tile& a, const Tile& b) {
    const Vec2 step = b.centre - a.centre;
    return std::abs(dot(step, step) - 1) < roundingError && sideLength(a, step) >= minJointLength;
}

/// Losing a sliver can break a group in two, and change which blocks it has, so this goes on until
/// every fragment is both connected and solid.
void addFragments(std::vector<Tile> tiles, Slices& slices) {
    for (std::vector<Tile>& group : connectedGroups(std::move(tiles))) {
        std::vector<Tile> solid;
        for (const TileBlock& block : blocksOf(group)) {
            if (block.isSliver())
                slices.discarded += areaOfTiles(block.tiles);
            else
                solid.insert(solid.end(), block.tiles.begin(), block.tiles.end());
        }
        if (solid.size() == group.size())
            slices.fragments.push_back(std::make_shared<const std::vector<Tile>>(std::move(group)));
        else
            addFragments(std::move(solid), slices);
    }
}

} // namespace

std::vector<std::vector<Tile>> connectedGroups(std::vector<Tile> tiles) {
    std::vector<std::vector<Tile>> groups;
    while (!tiles.empty()) {
        std::vector<Tile> group{tiles.front()};
        tiles.erase(tiles.begin());
        for (std::size_t reached = 0; reached < group.size(); ++reached) {
            const auto touches = [from = group[reached]](const Tile& tile) { return joined(from, tile); };
            std::ranges::copy_if(tiles, std::back_inserter(group), touches);
            std::erase_if(tiles, touches);
        }
        groups.push_back(std::move(group));
    }
    return groups;
}

bool reachesRows(const Body& body, std::span<const int> rows) {
    return std::ranges::any_of(rows, [&](int row) { return !tilesWithin(body, {row, row + 1}).empty(); });
}

Slices sliceRows(const Body& body, std::span<const int> rows) {
    Slices slices;
    std::optional<double> bottom;
    for (const int row : rows) {
        addFragments(tilesWithin(body, {bottom, row}), slices);
        slices.cleared += areaOfTiles(tilesWithin(body, {row, row + 1}));
        bottom = row + 1;
    }
    addFragments(tilesWithin(body, {bottom, {}}), slices);
    return slices;
}

} // namespace tumblegrid::physics
