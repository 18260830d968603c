#include "libgrid/board/body.hpp"

#include <algorithm>

namespace tumblegrid::inline grid {
namespace {

Vec2 boxCentre(const Shape& shape) {
    return Vec2{0.5, 0.5} * shape.side();
}

int nearestWhole(double value) {
    return static_cast<int>(std::floor(value + 0.5));
}

} // namespace

Form formOf(const Shape& shape) {
    std::vector<Tile> tiles;
    for (const Cell cell : shape.cells())
        tiles.push_back(Tile::whole(cell.centre() - boxCentre(shape)));
    return std::make_shared<const std::vector<Tile>>(std::move(tiles));
}

Pose poseOf(const Shape& shape, Placement placement) {
    const Vec2 corner{static_cast<double>(placement.box.x), static_cast<double>(placement.box.y)};
    return {corner + boxCentre(shape), -placement.turns * quarterTurn};
}

Placement nearestPlacement(const Shape& shape, const Pose& pose) {
    const Vec2 corner = pose.position - boxCentre(shape);
    return {{nearestWhole(corner.x), nearestWhole(corner.y)}, nearestWhole(-pose.angle / quarterTurn) & 3};
}

Body Body::ofCell(Cell cell, Colour colour, std::uint32_t id) {
    // The form points to this square without owning it, so that threads do not contend for a reference count
    // at every cell.
    static const std::vector<Tile> square{Tile::whole({})};
    return {id, colour, {cell.centre()}, Form(Form(), &square)};
}

std::vector<Polygon> Body::parts() const {
    std::vector<Polygon> outlines;
    outlines.reserve(form->size());
    for (const Tile& tile : *form)
        outlines.push_back(transformed(tile.outline, pose));
    return outlines;
}

double Body::area() const {
    double sum = 0;
    for (const Tile& tile : *form)
        sum += tumblegrid::area(tile.outline);
    return sum;
}

std::vector<Cell> cellsUnder(const Body& body) {
    const Rotation turn = Rotation::of(body.pose.angle);
    std::vector<Cell> cells;
    cells.reserve(body.form->size());
    for (const Tile& tile : *body.form)
        cells.push_back(Cell::holding(body.pose.position + turn(tile.centre)));
    return cells;
}

bool isSound(const Body& body) {
    constexpr double far = 1000;
    constexpr double minArea = 1e-4;
    constexpr std::size_t maxCorners = 32;
    const auto soundTile = [](const Tile& tile) {
        const auto inSquare = [&](Vec2 corner) { return distance(corner, tile.centre) < 1; };
        return length(tile.centre) < far && tile.outline.size() <= maxCorners &&
               std::ranges::all_of(tile.outline, inSquare) && signedArea(tile.outline) > minArea;
    };
    return length(body.pose.position) < far && std::abs(body.pose.angle) < far * far &&
           body.colour <= garbageColour && !body.form->empty() && std::ranges::all_of(*body.form, soundTile);
}

} // namespace tumblegrid::inline grid
