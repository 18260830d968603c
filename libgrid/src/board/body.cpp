#include "board/body.hpp"

namespace tumblegrid {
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
    static const Form square = std::make_shared<const std::vector<Tile>>(1, Tile::whole({}));
    return {id, colour, {cell.centre()}, square};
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

} // namespace tumblegrid
