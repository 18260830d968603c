#pragma once

#include "libgrid/board/input.hpp"
#include "libgrid/game/setup.hpp"
#include "libgrid/match/board_choice.hpp"

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace tumblegrid::inline grid {

enum class PlayerKind : std::uint8_t { Person, Bot, Script };
inline const Names<PlayerKind> playerNames{"player",
                                           {{"person", "You"}, {"bot", "Bot"}, {"script", "Script"}}};

/// A start of one side's own, in place of GameSetup's members of these names. Release 1.0 went on from a
/// track so.
struct CarriedOver {
    std::vector<Body> field;
    std::string queue;
    char held = 0;
    Tally start;
    std::optional<Ending> ended;
};

struct Side {
    BoardChoice board;
    PlayerKind player = PlayerKind::Person;
    std::optional<CarriedOver> carriedOver;
    std::string memory; ///< Of the game that this side goes on from, if any: see packMemory().
};

/// All that decides a match, apart from what people press.
struct MatchSetup {
    static constexpr int maxSides = 2;

    GameSetup game;                  ///< The same for both sides.
    std::vector<Side> sides{Side{}}; ///< One or two.
    bool sharedKeys = false;         ///< One person or script steers both sides. A bot has its own keys.
    std::vector<TimedInput> script;  ///< In order of time, for each side that a script plays.

    /// Whether the keys are really shared, so that each piece appears on both sides at once.
    bool inLockstep() const;
    bool hasPhysics() const;

    /// Against a bot, the person has the left side.
    bool personPlays() const { return sides.front().player == PlayerKind::Person; }
    GameSetup gameOf(int side) const;
};

} // namespace tumblegrid::inline grid
