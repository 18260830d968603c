#pragma once

#include "libgrid/board/situation.hpp"
#include "libgrid/bot/bot_controller.hpp"
#include "libgrid/bot/move_source.hpp"

#include <cstdint>
#include <memory>
#include <optional>

namespace tumblegrid::inline grid {

struct BotConfig {
    std::optional<int> level;              ///< Without a level, the bot plays to survive and to clear rows.
    std::optional<double> piecesPerSecond; ///< Overrides the level's pace.
    std::optional<int> thinkMilliseconds;  ///< Overrides the level's limit on placements with a time limit.
    bool fights = false; ///< In versus, where a level must be as strong on one board as on another.
    ClockMode clock = ClockMode::Waits;
    std::uint64_t seed = 0; ///< The seed for the bot's mistakes.
    std::shared_ptr<MoveSource>
        moveSource; ///< If set, replaces our own search. It needs a level, and exact steering.
};

/// Creates a bot for one game on this board. It plays through the same inputs as a person. With
/// ClockMode::Waits and no thinking time set, the same situations always get the same inputs.
std::unique_ptr<BotController> makeBot(const BoardTraits& traits, const BotConfig& config = {});

/// Where the bot would put the piece in play, or the one that a hold would bring. Empty with no piece.
/// It takes well under a millisecond; ask again when Situation::spawns changes.
std::optional<Plan> hintFor(const Situation& situation);

} // namespace tumblegrid::inline grid
