#pragma once

#include "apps/blocks/play/launch.hpp"
#include "apps/ui/widgets/screen.hpp"
#include "libgrid/replay/recording.hpp"

#include <functional>
#include <memory>

namespace tumblegrid::blocks {

/// Whether the bot can review a match: the side from which it is seen must be a grid.
bool canReview(const MatchSetup& setup);

/// Opens the replay viewer, with pause, speed, single step, a seek bar, the keys pressed and the bot's
/// review. With `reviews`, it starts at the first placement that the bot marks. `shouldClose`, if it is
/// given, is called several times a second, and the viewer closes once it returns true.
std::unique_ptr<Screen> openReplay(Shell& shell, Replay replay, bool reviews = false,
                                   std::function<bool()> shouldClose = {});

/// The viewer, for the results of a match.
inline constexpr ReplayViewer replayViewer{openReplay, canReview};

} // namespace tumblegrid::blocks
