#pragma once

#include "apps/ui/widgets/screen.hpp"
#include "libgrid/game/checkpoint.hpp"
#include "libgrid/setup/match_setup.hpp"

#include <memory>

namespace tumblegrid::blocks {

/// Opens the practice room at the set-up that was last made in it.
std::unique_ptr<Screen> openRoom(Shell& shell);
ScreenFactory prepareRoom(const Options& options);

/// Opens the room at `checkpoint`, with the board and rules of `setup`, which must have one side. Throws
/// InputError.
std::unique_ptr<Screen> openRoomAt(Shell& shell, const MatchSetup& setup, Checkpoint checkpoint);

/// Opens the room at a pasted fumen, or shows what is wrong with it. Returns false if the event is not a
/// pasted fumen.
bool openPastedFumen(Shell& shell, const ui::Event& event);

} // namespace tumblegrid::blocks
