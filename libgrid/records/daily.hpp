#pragma once

#include "libgrid/records/game_record.hpp"
#include "libpuzzle/base/calendar.hpp"

#include <cstdint>
#include <optional>
#include <span>
#include <string_view>

namespace tumblegrid::inline grid {

/// The daily games. The date alone gives each its seed and its twist, so everyone plays the same game.

enum class DailyKind : std::uint8_t { Grid, Physics, Tower };

inline const Names<DailyKind> dailyKindNames{"daily game",
                                             {{"grid", "Grid"}, {"physics", "Physics"}, {"tower", "Tower"}}};

/// What sets a day's game apart. Every daily game is by modern rules.
struct Twist {
    std::string_view title;
    std::string_view about;
    Goal goal = Goal::Ultra;
    void (*apply)(GameSetup& game, BoardChoice& board) = [](GameSetup&, BoardChoice&) {};
};

const Twist& twistOf(DailyKind kind, Day day);

/// The day's game for one person. The caller adds the handling and the engine.
MatchSetup dailySetupOf(DailyKind kind, Day day);

/// The kind of daily game that a category belongs to. Its day() must be set.
DailyKind dailyKindOf(const GameRecord::Category& category);
DailyKind dailyKindOf(const MatchSetup& setup);

/// Returns the game that counts: the first that a person began. `games` should include the unfinished ones.
std::optional<GameRecord> firstTryAt(DailyKind kind, Day day, std::span<const GameRecord> games);

} // namespace tumblegrid::inline grid
