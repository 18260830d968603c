#pragma once

#include "libgrid/bot/attack_search.hpp"
#include "libpuzzle/base/random.hpp"

#include <functional>
#include <vector>

namespace tumblegrid::inline grid {

inline constexpr int botLevels = 10;

/// A bot's difficulty level: its pace, its search limits, and how often it makes human mistakes.
struct BotLevel {
    double piecesPerSecond = 1;
    // These two are limits, since pieces also take time to settle.
    double snapPace = 1; ///< Pieces a second in the snap style.
    double freePace = 1; ///< Pieces a second in the free style, and on a tower.
    SearchLimits limits;
    bool holds = true;
    int lapses = 0;    ///< How many pieces in a thousand it puts in a place that is not the best.
    int slips = 0;     ///< How many pieces in a thousand it drops one column off.
    int snapSlips = 0; ///< More slips in a thousand, in snap-style versus.
    int fumbles = 0; ///< Replaces both rates in free-style versus, where accuracy matters more than thought.
};

/// The settings of a level, from 1 to botLevels.
const BotLevel& botLevel(int level);

/// Returns true with a chance of `perThousand` in a thousand.
inline bool happens(int perThousand, Random& random) {
    return random.below(1000) < perThousand;
}

/// Ranks the moves as a bot of this level would, mistakes included. The chosen move is first. Only a slip
/// is not `safe`, unless no move is.
std::vector<Plan> choosePlans(AttackSearch& attackSearch, const Position& position, const BotLevel& level,
                              Random& random, const std::function<bool(const Plan&)>& safe = {});

} // namespace tumblegrid::inline grid
