#include "libgrid/records/standings.hpp"

#include <algorithm>
#include <cmath>

namespace tumblegrid::inline grid {

std::vector<GameRecord> topOf(std::span<const GameRecord> games, std::size_t count) {
    std::vector<GameRecord> top(games.rbegin(), games.rend());
    std::ranges::stable_sort(top, &GameRecord::beats);
    top.resize(std::min(top.size(), count));
    return top;
}

std::optional<GameRecord> averageOf(std::span<const GameRecord> games, std::size_t count) {
    if (count == 0 || games.size() < count)
        return std::nullopt;
    double score = 0;
    double ticks = 0;
    for (const GameRecord& game : games.first(count)) {
        score += static_cast<double>(game.score) / static_cast<double>(count);
        ticks += game.ticks / static_cast<double>(count);
    }
    return GameRecord{.category = games.front().category,
                      .score = std::llround(score),
                      .ticks = static_cast<int>(std::lround(ticks))};
}

Totals totalsOf(std::span<const GameRecord> games) {
    Totals totals;
    for (const GameRecord& game : games)
        if (game.player == "person" || game.player == GameRecord::twoPeople) {
            ++totals.games;
            totals.ticks += game.ticks;
            totals.pieces += game.pieces;
            totals.rows += game.category.versus() || game.category.goalRules().staged ? 0 : game.lines;
        }
    return totals;
}

} // namespace tumblegrid::inline grid
