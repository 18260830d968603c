#pragma once

#include "libgrid/board/events.hpp"
#include "libgrid/board/view.hpp"

#include <optional>

namespace tumblegrid::inline grid {

/// A board's last state as a recording shows it, which is all that a different build has to resume from. It
/// comes from a file, so a board uses only the parts that are valid.
struct BoardResumeState {
    BoardView last;
    BoardView earlier; ///< An earlier view, for estimating velocities. A body has the same id in both.
    int ticksApart = 0;
    int age = 0;                                 ///< The ticks that the board had run.
    std::optional<event::RowsCleared> sinceLock; ///< The latest clear, if no piece has landed since.
};

} // namespace tumblegrid::inline grid
