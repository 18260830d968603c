#pragma once

#include "libgrid/board/shape.hpp"
#include "libpuzzle/base/polygon.hpp"

#include <cstdint>
#include <memory>
#include <vector>

namespace tumblegrid::inline grid {

/// One square of a piece, or what slicing has left of the square, in its body's own coordinates.
struct Tile {
    Vec2 centre;     ///< The centre of the whole unit square, which is upright in the body.
    Polygon outline; ///< Convex and anticlockwise.

    static Tile whole(Vec2 centre) { return {centre, corners(Rect::around(centre, {1, 1}))}; }
};

/// The tiles that a body is made of. A form never changes, so views share it instead of copying it.
using Form = std::shared_ptr<const std::vector<Tile>>;

/// The form of a shape, unturned, with the origin at the centre of its box.
Form formOf(const Shape& shape);

/// The pose at which formOf(shape) covers the cells of a placement.
Pose poseOf(const Shape& shape, Placement placement);

/// The placement closest to a pose of formOf(shape).
Placement nearestPlacement(const Shape& shape, const Pose& pose);

/// A rigid body on a board. Lengths are in cells, y up. A grid cell is a body of one tile at angle zero.
struct Body {
    std::uint32_t id = 0; ///< The same from tick to tick. A body whose form changes gets a new one.
    Colour colour = 0;
    Pose pose;
    Form form;

    static Body ofCell(Cell cell, Colour colour, std::uint32_t id = 0);

    /// The tiles' outlines in the well's coordinates.
    std::vector<Polygon> parts() const;
    double area() const;
};

/// The cell that holds each tile's centre.
std::vector<Cell> cellsUnder(const Body& body);

/// Whether a body that comes from a file is fit for a board: near the well, and made of real polygons no
/// larger than a cell.
bool isSound(const Body& body);

} // namespace tumblegrid::inline grid
