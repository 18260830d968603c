#pragma once

#include "libgrid/board/events.hpp"
#include "libgrid/board/view.hpp"

#include <optional>

namespace tumblegrid::inline grid {

/// What a recording shows of a board's last moment, which is all that another build has to go on from. It
/// comes from a file, so a board takes from it only what fits.
struct BoardResumeState {
    BoardView last;
    BoardView earlier; ///< For velocities: a body has the same id in both.
    int ticksApart = 0;
    int age = 0;                                 ///< The ticks that the board had run.
    std::optional<event::RowsCleared> sinceLock; ///< The latest clear, if no piece has landed since.
};

} // namespace tumblegrid::inline grid
