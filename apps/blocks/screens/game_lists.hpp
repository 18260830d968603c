#pragma once

#include "apps/blocks/game_store.hpp"
#include "apps/blocks/screens/records_screen.hpp"
#include "apps/blocks/view/panels.hpp"
#include "apps/ui/widgets/chart.hpp"

#include <algorithm>
#include <optional>
#include <string>
#include <vector>

/// What the records screen lists.
namespace tumblegrid::blocks {

/// A heading on the left, and its games, newest first.
struct GameList {
    std::string title;
    std::string remark;
    std::vector<GameRecord> games;
    std::optional<GameRecord> best;
    std::vector<TimedResult> times{}; ///< In place of games.
    std::vector<Figure> figures{};    ///< Averages and totals.

    /// The same with only its ten best, best first. It must have a record.
    GameList topTen() const;
    Chart chart(const Theme& theme) const;
    bool hasRecord() const { return best || !times.empty(); }

    const TimedResult& bestTime() const {
        return *std::ranges::min_element(times, {}, &TimedResult::seconds);
    }
};

std::vector<GameList> listsOf(const std::vector<TimedResult>& results);
std::vector<GameList> listsOf(const GameStore& store);

} // namespace tumblegrid::blocks
