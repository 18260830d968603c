#include "apps/blocks/setup/players.hpp"

#include "apps/blocks/tbp/outside_bot.hpp"

#include <chrono>

namespace tumblegrid::blocks {

Players playersFor(const MatchSetup& setup, ClockMode clock) {
    constexpr int defaultThinking = 100;
    const std::chrono::milliseconds think(setup.botLimits.thinkMilliseconds.value_or(defaultThinking));
    return playersOf(setup, clock, [&](const std::string& program) {
        return makeOutsideBot(program, think, setup.game.queue.empty());
    });
}

} // namespace tumblegrid::blocks
