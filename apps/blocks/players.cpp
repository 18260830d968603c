#include "apps/blocks/players.hpp"

#include "apps/blocks/tbp/outside_adviser.hpp"

#include <chrono>

namespace tumblegrid::blocks {

Players playersFor(const MatchSetup& setup, Clock clock) {
    constexpr int usualThinking = 100;
    const std::chrono::milliseconds think(setup.botLimits.thinkMilliseconds.value_or(usualThinking));
    return playersOf(setup, clock, [&](const std::string& program) {
        return makeOutsideAdviser(program, think, setup.game.queue.empty());
    });
}

} // namespace tumblegrid::blocks
