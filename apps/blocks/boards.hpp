#pragma once

#include "libgrid/match/board_choice.hpp"

#include <memory>

namespace tumblegrid::blocks {

/// The program's BoardMaker, and the only code that names the concrete boards.
std::unique_ptr<Board> makeBoard(const BoardChoice& choice, const Rules& rules);

} // namespace tumblegrid::blocks
