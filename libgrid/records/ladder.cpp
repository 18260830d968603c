#include "libgrid/records/ladder.hpp"

#include "libgrid/bot/levels.hpp"

#include <fmt/format.h>

namespace tumblegrid::inline grid {

std::string LadderLevel::variant() const {
    return fmt::format("level {}, {}", level, board);
}

std::optional<LadderLevel> ladderLevelOf(const GameRecord::Category& category) {
    for (int level = 1; level <= botLevels && category.versus(); ++level)
        for (const std::string_view board : LadderLevel::boards)
            if (const LadderLevel ladderLevel{level, board}; ladderLevel.variant() == category.variant)
                return ladderLevel;
    return std::nullopt;
}

MatchCount matchesOn(const LadderLevel& ladderLevel, const std::vector<GameRecord>& games) {
    const std::string variant = ladderLevel.variant();
    MatchCount count;
    for (const GameRecord& game : games)
        if (game.category.versus() && game.category.variant == variant) {
            count.won += game.ending == "won" ? 1 : 0;
            count.lost += game.ending == "lost" ? 1 : 0;
        }
    return count;
}

int levelReached(std::string_view board, const std::vector<GameRecord>& games) {
    int level = botLevels;
    while (level > 0 && matchesOn({level, board}, games).won == 0)
        --level;
    return level;
}

} // namespace tumblegrid::inline grid
