#pragma once

#include "apps/blocks/game_record.hpp"

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace tumblegrid::blocks {

/// One of the bot's levels on one kind of board. How far a player has got follows from the stored matches.
struct LadderLevel {
    static constexpr int firstTo = 2; ///< A shorter match does not count.
    static constexpr auto boards = std::to_array<std::string_view>({"grid", "snap", "free"});

    int level = 1;
    std::string_view board = boards.front();

    /// That of the category of its matches.
    std::string variant() const;

    bool operator==(const LadderLevel&) const = default;
};

/// Empty for a solo game, and for a match with a handicap or with rules of its own.
std::optional<LadderLevel> ladderLevelOf(const GameRecord::Category& category);

struct MatchCount {
    int won = 0;
    int lost = 0;
};
MatchCount matchesOn(const LadderLevel& ladderLevel, const std::vector<GameRecord>& games);

/// The highest level that has been beaten on that board, or 0.
int levelReached(std::string_view board, const std::vector<GameRecord>& games);

} // namespace tumblegrid::blocks
