#pragma once

#include "libgrid/records/game_record.hpp"

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace tumblegrid::inline grid {

/// One step of the ladder: a bot level on one kind of board. A player's progress is worked out from the
/// stored matches.
struct LadderLevel {
    static constexpr int firstTo = 2; ///< A match to fewer rounds does not count.
    static constexpr auto boards = std::to_array<std::string_view>({"grid", "snap", "free"});

    int level = 1;
    std::string_view board = boards.front();

    /// Returns the GameRecord::Category::variant of this level's matches.
    std::string variant() const;

    bool operator==(const LadderLevel&) const = default;
};

/// Returns the ladder level of a category. Empty for a solo game, and for a match with a handicap or custom
/// rules.
std::optional<LadderLevel> ladderLevelOf(const GameRecord::Category& category);

struct MatchCount {
    int won = 0;
    int lost = 0;
};
MatchCount matchesOn(const LadderLevel& ladderLevel, const std::vector<GameRecord>& games);

/// Returns the highest level that has been beaten on `board`, or 0.
int levelReached(std::string_view board, const std::vector<GameRecord>& games);

} // namespace tumblegrid::inline grid
