#include "apps/blocks/players.hpp"

namespace tumblegrid::blocks {

Players playersFor(const MatchSetup& setup, Clock clock) {
    return playersOf(setup, clock);
}

} // namespace tumblegrid::blocks
