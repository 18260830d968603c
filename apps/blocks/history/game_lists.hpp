#pragma once

#include "apps/blocks/history/records_screen.hpp"
#include "apps/blocks/store/game_store.hpp"
#include "apps/blocks/view/panels.hpp"
#include "apps/ui/widgets/chart.hpp"

#include <algorithm>
#include <optional>
#include <string>
#include <vector>

/// The lists that the records screen shows.
namespace tumblegrid::blocks {

/// One heading in the screen's left column, and the games under it, newest first.
struct GameList {
    std::string title;
    std::string remark;
    std::vector<GameRecord> games;
    std::optional<GameRecord> best;
    std::vector<TimedResult> times{}; ///< Used in place of `games` for a mode that has no replays.
    std::vector<Figure> figures{};    ///< Averages and totals.

    /// Returns a copy with only the ten best, best first. hasRecord() must be true.
    GameList topTen() const;
    Chart chart() const;
    bool hasRecord() const { return best || !times.empty(); }

    const TimedResult& bestTime() const {
        return *std::ranges::min_element(times, {}, &TimedResult::seconds);
    }
};

std::vector<GameList> listsOf(const std::vector<TimedResult>& results);
std::vector<GameList> listsOf(const GameStore& store);

} // namespace tumblegrid::blocks
