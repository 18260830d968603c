#include "libgrid/fumen/fumen.hpp"

#include "libgrid/board/block_files.hpp"
#include "libgrid/fumen/quiz.hpp"

#include <algorithm>

namespace tumblegrid::inline grid {

std::vector<Cell> FumenPage::Piece::cells() const {
    return cellsAt(*findShape(standardShapes(), letter), at);
}

FumenPage FumenPage::next() const {
    FumenPage after{.cells = cells, .comment = comment};
    if (!locks)
        return after;
    if (piece) {
        for (const Cell cell : piece->cells())
            after.cells[indexOf(cell)] = piece->letter;
        if (std::optional<Quiz> quiz = Quiz::in(comment); quiz && quiz->play(piece->letter))
            after.comment = quiz->text();
    }

    const std::string emptyRow(width, empty);
    constexpr int floor = width * height;
    for (int row = 0; row < floor; row += width)
        if (std::string_view(after.cells).substr(row, width).find(empty) == std::string_view::npos)
            after.cells.erase(row, width).insert(0, emptyRow);
    if (rises)
        after.cells = after.cells.substr(width) + emptyRow;
    for (int row = 0; row < floor && mirrors; row += width)
        std::reverse(after.cells.begin() + row, after.cells.begin() + row + width);
    return after;
}

} // namespace tumblegrid::inline grid
