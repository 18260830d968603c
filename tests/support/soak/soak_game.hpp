#pragma once

#include "libgrid/game/setup.hpp"
#include "libphysics/board/physics_board.hpp"

namespace tumblegrid::physics {

/// Besieged is the bot, with garbage rising under it.
enum class SoakPlayer : std::uint8_t { Bot, RandomKeys, Besieged };

struct SoakReport {
    Tally tally;
    AreaTotals area;
    bool toppedOut = false;
    bool reachedGoal = false;
    std::uint64_t checksum = 0;
    std::string fault; ///< The first thing that went wrong, with its tick. Empty if nothing did.
};

/// Plays one game, and looks all the while for numbers that are not finite, bodies outside the well or
/// inside each other, sleepers that float, area that is not accounted for, and stalls.
SoakReport soakGame(const PhysicsBoardSettings& settings, SoakPlayer player, std::uint64_t seed,
                    int maxPieces);

} // namespace tumblegrid::physics
