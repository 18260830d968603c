#include "boards.hpp"

#include "grid/grid_board.hpp"

namespace tumblegrid {

std::vector<BoardUnderTest> boardsUnderTest() {
    std::vector<BoardUnderTest> boards;
    boards.push_back({"grid", [](const Rules& rules) { return std::make_unique<GridBoard>(rules); }});
    return boards;
}

} // namespace tumblegrid
