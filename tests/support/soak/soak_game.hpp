#pragma once

#include "libgrid/game/setup.hpp"
#include "libphysics/board/physics_board.hpp"

namespace tumblegrid::physics {

/// Besieged is the bot, with garbage rising under it. Powers is the bot, with random keys for every third
/// piece and the keys of powers at any time; powers of every kind also come at random.
enum class SoakPlayer : std::uint8_t { Bot, RandomKeys, Besieged, Powers };

struct SoakReport {
    Tally tally;
    AreaTotals area;
    bool toppedOut = false;
    bool reachedGoal = false;
    std::uint64_t checksum = 0;
    std::string fault; ///< The first thing that went wrong, with its tick. Empty if nothing did.
};

/// Plays one game, and looks all the while for numbers that are not finite, bodies outside the well or
/// inside each other, sleepers that float, joints that come apart, area that is not accounted for, and
/// stalls.
SoakReport soakGame(const PhysicsBoardSettings& settings, SoakPlayer player, std::uint64_t seed,
                    int maxPieces);

} // namespace tumblegrid::physics
