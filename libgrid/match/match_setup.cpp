#include "libgrid/match/match_setup.hpp"

#include <algorithm>

namespace tumblegrid::inline grid {

bool MatchSetup::inLockstep() const {
    return sharedKeys && sides.size() > 1 && std::ranges::count(sides, PlayerKind::Bot, &Side::player) == 0;
}

bool MatchSetup::hasPhysics() const {
    return std::ranges::any_of(sides, &BoardChoice::isPhysics, &Side::board);
}

GameSetup MatchSetup::gameOf(int side) const {
    GameSetup own = game;
    if (const std::optional<CarriedOver>& carried = sides[side].carriedOver) {
        own.field = carried->field;
        own.queue = carried->queue;
        own.held = carried->held;
        own.start = carried->start;
        own.ended = carried->ended;
    }
    return own;
}

} // namespace tumblegrid::inline grid
