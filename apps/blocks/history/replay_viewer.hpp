#pragma once

#include "apps/blocks/history/replay_screen.hpp"
#include "apps/blocks/play/launch.hpp"

#include <functional>
#include <memory>
#include <utility>

namespace tumblegrid::blocks {

/// ReplayScreen, for the results of a match.
inline constexpr ReplayViewer replayViewer{[](Shell& shell, Replay replay, bool reviews,
                                              std::function<bool()> shouldClose) -> std::unique_ptr<Screen> {
                                               auto screen = std::make_unique<ReplayScreen>(
                                                   shell, std::move(replay), reviews);
                                               screen->shouldClose = std::move(shouldClose);
                                               return screen;
                                           },
                                           ReplayReview::suits};

} // namespace tumblegrid::blocks
