#pragma once

#include "libgrid/match/board_choice.hpp"

#include <memory>

namespace tumblegrid::blocks {

/// The program's BoardMaker, and the only code that names the concrete boards.
std::unique_ptr<Board> makeBoard(const BoardChoice& choice, const Rules& rules);

/// Whether pieces can tip on it. An engine that this build lacks, named by a replay, is taken to let them.
bool tumblesOn(const BoardChoice& choice);

} // namespace tumblegrid::blocks
