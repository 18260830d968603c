#include "libgrid/board/shape.hpp"

#include <algorithm>
#include <string_view>

namespace tumblegrid::inline grid {

Colour colourOf(char letter) {
    const std::size_t standard = standardLetters.find(letter);
    return static_cast<Colour>(standard != std::string_view::npos ? standard : letter % pieceColours);
}

Shape::Shape(char letter, int side, std::span<const Cell> cells) : m_letter(letter), m_side(side) {
    std::vector<Cell> turning(cells.begin(), cells.end());
    for (std::vector<Cell>& state : m_cells) {
        std::ranges::sort(turning);
        state = turning;
        for (Cell& cell : turning)
            cell = {cell.y, side - 1 - cell.x};
    }
}

const Shape* findShape(const ShapeSet& shapes, char letter) {
    const auto found = std::ranges::find(shapes, letter, &Shape::letter);
    return found == shapes.end() ? nullptr : &*found;
}

Cell pivotOf(const Shape& shape, int turns) {
    Cell pivot = shape.letter() == 'O' ? Cell{0, 0} : shape.letter() == 'I' ? Cell{1, 2} : Cell{1, 1};
    for (int turn = 0; turn < turns; ++turn)
        pivot = {pivot.y, shape.side() - 1 - pivot.x};
    return pivot;
}

std::vector<Cell> cellsAt(const Shape& shape, Placement placement) {
    std::vector<Cell> cells;
    cells.reserve(shape.cells().size());
    for (const Cell cell : shape.cells(placement.turns))
        cells.push_back(placement.box + cell);
    return cells;
}

} // namespace tumblegrid::inline grid
