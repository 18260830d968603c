#pragma once

#include "apps/blocks/game_record.hpp"

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

/// What many games come to. Lists of games are newest first.
namespace tumblegrid::blocks {

/// The best of ranked games of one category, best first. Of equals the older leads.
std::vector<GameRecord> topOf(std::span<const GameRecord> games, std::size_t count);

/// A card of that category with the mean score and time of the latest `count`. Empty if there are fewer.
std::optional<GameRecord> averageOf(std::span<const GameRecord> games, std::size_t count);

struct Totals {
    std::int64_t games = 0;
    std::int64_t ticks = 0;
    std::int64_t pieces = 0;
    std::int64_t rows = 0; ///< Outside versus, whose cards have none.
};

/// Of those that a person played.
Totals totalsOf(std::span<const GameRecord> games);

} // namespace tumblegrid::blocks
