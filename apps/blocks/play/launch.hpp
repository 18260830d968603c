#pragma once

#include "apps/options/mode.hpp"
#include "libgrid/replay/recording.hpp"

#include <functional>
#include <memory>

namespace tumblegrid::blocks {

/// What a match's results open for Watch and Review. Whoever starts a match supplies it.
struct ReplayViewer {
    /// With `reviews`, the viewer opens at the bot's review. If `shouldClose` is set, the viewer calls it
    /// several times a second, and closes once it returns true.
    std::unique_ptr<Screen> (*open)(Shell& shell, Replay replay, bool reviews,
                                    std::function<bool()> shouldClose);
    bool (*canReview)(const MatchSetup& setup);
};

/// Starts a match from a menu, with the player's present settings. Throws InputError if a board or a player
/// cannot be created, so call it within Shell::attempt().
void startMatch(Shell& shell, const MatchSetup& setup, const ReplayViewer& viewer);

} // namespace tumblegrid::blocks
