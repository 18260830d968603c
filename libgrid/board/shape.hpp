#pragma once

#include "libpuzzle/base/vec2.hpp"

#include <array>
#include <cmath>
#include <compare>
#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

namespace tumblegrid::inline grid {

/// A square of the field: x runs right from the left wall, y runs up from the floor.
struct Cell {
    int x = 0;
    int y = 0;

    constexpr Cell operator+(Cell other) const { return {x + other.x, y + other.y}; }
    constexpr Cell operator-(Cell other) const { return {x - other.x, y - other.y}; }
    static Cell holding(Vec2 point) {
        return {static_cast<int>(std::floor(point.x)), static_cast<int>(std::floor(point.y))};
    }
    constexpr Vec2 centre() const { return {x + 0.5, y + 0.5}; }
    constexpr auto operator<=>(const Cell&) const = default;
};

/// An index into the theme's palette.
using Colour = std::uint8_t;
inline constexpr Colour pieceColours = 7;
inline constexpr Colour garbageColour = 7;
/// The letters of the standard shapes, in the order of their colours.
inline constexpr std::string_view standardLetters = "IOTLJSZ";

/// The standard letters keep their usual colours; any other letter takes one of the same seven.
Colour colourOf(char letter);

/// A kind of piece: cells in a square box that turns about its centre.
class Shape {
public:
    static constexpr int minSide = 2;
    static constexpr int maxSide = 4;

    /// `cells` count from the box's bottom-left corner. There is at least one, and all are in the box.
    Shape(char letter, int side, std::span<const Cell> cells);

    char letter() const { return m_letter; }
    int side() const { return m_side; }
    Colour colour() const { return colourOf(m_letter); }

    /// The cells after that many clockwise quarter turns (any number, negative too), in sorted order.
    std::span<const Cell> cells(int turns = 0) const { return m_cells[turns & 3]; }

    bool operator==(const Shape&) const = default;

private:
    char m_letter;
    int m_side;
    std::array<std::vector<Cell>, 4> m_cells;
};

/// The shapes of one game. Their letters differ.
using ShapeSet = std::vector<Shape>;

/// Null if no shape has the letter.
const Shape* findShape(const ShapeSet& shapes, char letter);

/// The cell of the box by which other programs give the position of a standard shape after `turns` quarter
/// turns.
Cell pivotOf(const Shape& shape, int turns);

/// Where a piece lies on the lattice.
struct Placement {
    Cell box;      ///< The box's bottom-left corner.
    int turns = 0; ///< Clockwise quarter turns, 0 to 3.

    constexpr Placement moved(Cell by) const { return {box + by, turns}; }
    constexpr auto operator<=>(const Placement&) const = default;
};

/// The cells of the field that a shape covers at a placement, in sorted order.
std::vector<Cell> cellsAt(const Shape& shape, Placement placement);

} // namespace tumblegrid::inline grid
