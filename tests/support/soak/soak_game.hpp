#pragma once

#include "physics_board/physics_board.hpp"
#include "play/setup.hpp"

namespace tumblegrid::test {

enum class SoakPlayer : std::uint8_t { Bot, RandomKeys };

struct SoakReport {
    Tally tally;
    AreaLedger area;
    bool toppedOut = false;
    bool reachedGoal = false;
    std::uint64_t checksum = 0;
    std::string fault; ///< The first thing that went wrong, with its tick. Empty if nothing did.
};

/// Plays one game, and looks all the while for numbers that are not finite, bodies outside the well or
/// inside each other, sleepers that float, area that is not accounted for, and stalls.
SoakReport soakGame(const PhysicsBoardSettings& settings, SoakPlayer player, std::uint64_t seed,
                    int maxPieces);

} // namespace tumblegrid::test
