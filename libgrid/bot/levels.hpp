#pragma once

#include "libgrid/bot/attack_search.hpp"
#include "libpuzzle/base/random.hpp"

#include <vector>

namespace tumblegrid::inline grid {

inline constexpr int botLevels = 10;

/// A level is a pace, a depth of thought, and a share of a person's mistakes.
struct BotLevel {
    double piecesPerSecond = 1;
    double bodiesPerSecond = 1; ///< Its pace on a physics board, where pieces take time to settle.
    SearchLimits thinking;
    bool holds = true;
    int lapses = 0;  ///< Of a thousand pieces, those for which it overlooks the best place.
    int slips = 0;   ///< Those that it drops a column off.
    int fumbles = 0; ///< Both at once, in the free style, which takes a steady hand more than thought.
};

/// From 1 to botLevels.
const BotLevel& botLevel(int level);

/// Whether something that happens so many times in a thousand happens now.
inline bool happens(int perThousand, Random& random) {
    return random.below(1000) < perThousand;
}

/// The level's moves, with its choice first.
std::vector<Plan> choosePlans(AttackSearch& attackSearch, const Position& position, const BotLevel& level,
                              Random& random);

} // namespace tumblegrid::inline grid
