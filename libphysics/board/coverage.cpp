#include "libphysics/board/coverage.hpp"

#include <algorithm>

namespace tumblegrid::physics {
namespace {

int wholeBelow(double value) {
    return static_cast<int>(std::floor(value));
}

/// By Green's theorem a polygon's area is the integral of x dy round its sides. The cuts between rows
/// are level and add nothing, so each side can be shared out among the rows with no clipping.
void addSide(Vec2 from, Vec2 to, std::span<double> rowAreas) {
    if (from.y == to.y)
        return;
    const auto [low, high] = std::minmax(from.y, to.y);
    const double slope = (to.x - from.x) / (to.y - from.y);
    const int lastRow = std::min(wholeBelow(high), static_cast<int>(rowAreas.size()) - 1);
    for (int row = std::max(wholeBelow(low), 0); row <= lastRow; ++row) {
        const double enter = std::clamp<double>(from.y, row, row + 1);
        const double leave = std::clamp<double>(to.y, row, row + 1);
        rowAreas[row] += (from.x + slope * ((enter - from.y) + (leave - from.y)) / 2) * (leave - enter);
    }
}

} // namespace

void addRowAreas(const Body& body, std::span<double> rowAreas) {
    const Rotation turn = Rotation::of(body.pose.angle);
    for (const Tile& tile : *body.form) {
        Vec2 from = body.pose.position + turn(tile.outline.back());
        for (const Vec2 corner : tile.outline) {
            const Vec2 to = body.pose.position + turn(corner);
            addSide(from, to, rowAreas);
            from = to;
        }
    }
}

void fillCoveredCells(const Body& body, Occupancy& occupancy) {
    const Rotation turn = Rotation::of(body.pose.angle);
    for (const Tile& tile : *body.form) {
        // No point of a tile is a whole cell from its centre, so only the four nearest cells can be covered.
        const Vec2 centre = body.pose.position + turn(tile.centre);
        const Cell first{wholeBelow(centre.x - 0.5), wholeBelow(centre.y - 0.5)};
        for (const Cell cell : {first, first + Cell{1, 0}, first + Cell{0, 1}, first + Cell{1, 1}})
            if (contains(tile.outline, turn.inverse()(cell.centre() - body.pose.position)))
                occupancy.fill(cell);
    }
}

Rect boundsOf(const Body& body) {
    const Rotation turn = Rotation::of(body.pose.angle);
    const Vec2 first = turn(body.form->front().outline.front());
    Rect box{first, first};
    for (const Tile& tile : *body.form)
        for (const Vec2 corner : tile.outline)
            box = box.including(turn(corner));
    return box.moved(body.pose.position);
}

} // namespace tumblegrid::physics
