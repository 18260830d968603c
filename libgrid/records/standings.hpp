#pragma once

#include "libgrid/records/game_record.hpp"

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

/// Rankings, averages and totals over many games. The lists of games passed in are newest first.
namespace tumblegrid::inline grid {

/// Returns the best `count` games, best first. All must be ranked and in one category. Of two equal games,
/// the older comes first.
std::vector<GameRecord> topOf(std::span<const GameRecord> games, std::size_t count);

/// Returns a record, in the games' category, with the mean score and time of the latest `count` games. Empty
/// if there are fewer.
std::optional<GameRecord> averageOf(std::span<const GameRecord> games, std::size_t count);

struct Totals {
    std::int64_t games = 0;
    std::int64_t ticks = 0;
    std::int64_t pieces = 0;
    std::int64_t rows = 0; ///< Leaves out versus and towers, whose records hold no rows.
};

/// Adds up the games that a person played.
Totals totalsOf(std::span<const GameRecord> games);

} // namespace tumblegrid::inline grid
