#pragma once

#include "libgrid/bot/bot_controller.hpp"
#include "libgrid/bot/move_source.hpp"

#include <cstdint>
#include <memory>
#include <optional>

namespace tumblegrid::inline grid {

struct BotConfig {
    std::optional<int> level;              ///< Without one it plays to survive and to clear rows.
    std::optional<double> piecesPerSecond; ///< In place of the level's own.
    std::optional<int> thinkMilliseconds;  ///< In place of the level's count of placements.
    ClockMode clock = ClockMode::Waits;
    std::uint64_t seed = 0; ///< Of its mistakes.
    std::shared_ptr<MoveSource>
        moveSource; ///< Thinks in place of ours. It needs a level, and exact steering.
};

/// A bot for one game on this board. It plays through the same inputs as a person. While the clock waits and
/// no thinking time is set, the same situations always get the same inputs.
std::unique_ptr<BotController> makeBot(const BoardTraits& traits, const BotConfig& order = {});

} // namespace tumblegrid::inline grid
