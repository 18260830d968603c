#include "apps/blocks/bot_ladder.hpp"

#include "libgrid/bot/levels.hpp"

#include <fmt/format.h>

namespace tumblegrid::blocks {

std::string BotRung::variant() const {
    return fmt::format("level {}, {}", level, board);
}

std::optional<BotRung> botRungOf(const GameCard::Category& category) {
    for (int level = 1; level <= botLevels && category.versus(); ++level)
        for (const std::string_view board : BotRung::boards)
            if (const BotRung rung{level, board}; rung.variant() == category.variant)
                return rung;
    return std::nullopt;
}

MatchCount matchesOn(const BotRung& rung, const std::vector<GameCard>& games) {
    const std::string variant = rung.variant();
    MatchCount count;
    for (const GameCard& game : games)
        if (game.category.versus() && game.category.variant == variant) {
            count.won += game.ending == "won" ? 1 : 0;
            count.lost += game.ending == "lost" ? 1 : 0;
        }
    return count;
}

int levelReached(std::string_view board, const std::vector<GameCard>& games) {
    int level = botLevels;
    while (level > 0 && matchesOn({level, board}, games).won == 0)
        --level;
    return level;
}

} // namespace tumblegrid::blocks
