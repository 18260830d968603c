#include "apps/blocks/standings.hpp"

#include <algorithm>
#include <cmath>

namespace tumblegrid::blocks {

std::vector<GameCard> topOf(std::span<const GameCard> games, std::size_t count) {
    std::vector<GameCard> top(games.rbegin(), games.rend());
    std::ranges::stable_sort(top, &GameCard::beats);
    top.resize(std::min(top.size(), count));
    return top;
}

std::optional<GameCard> averageOf(std::span<const GameCard> games, std::size_t count) {
    if (count == 0 || games.size() < count)
        return std::nullopt;
    double score = 0;
    double ticks = 0;
    for (const GameCard& game : games.first(count)) {
        score += static_cast<double>(game.score) / static_cast<double>(count);
        ticks += game.ticks / static_cast<double>(count);
    }
    return GameCard{.category = games.front().category,
                    .score = std::llround(score),
                    .ticks = static_cast<int>(std::lround(ticks))};
}

Totals totalsOf(std::span<const GameCard> games) {
    Totals totals;
    for (const GameCard& game : games)
        if (game.player == "person") {
            ++totals.games;
            totals.ticks += game.ticks;
            totals.pieces += game.pieces;
            totals.rows += game.category.versus() ? 0 : game.lines;
        }
    return totals;
}

} // namespace tumblegrid::blocks
