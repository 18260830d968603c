#pragma once

#include "libgrid/setup/board_choice.hpp"

#include <memory>

namespace tumblegrid::blocks {

/// The program's BoardMaker, and the only code that names the concrete boards.
std::unique_ptr<Board> makeBoard(const BoardChoice& choice, const Rules& rules);

/// Whether pieces can tip over on the board. True for an engine that a replay names but this build lacks.
bool tumblesOn(const BoardChoice& choice);

} // namespace tumblegrid::blocks
