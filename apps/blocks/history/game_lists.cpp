#include "apps/blocks/history/game_lists.hpp"

#include "apps/blocks/view/titles.hpp"
#include "libgrid/records/standings.hpp"
#include "libpuzzle/base/lines.hpp"

#include <fmt/format.h>

#include <ranges>

namespace tumblegrid::blocks {
namespace {

Figure paceOf(const Totals& totals) {
    return {"Pieces/s",
            fmt::format("{:.2f}", static_cast<double>(totals.pieces * ticksPerSecond) /
                                      static_cast<double>(std::max<std::int64_t>(totals.ticks, 1)))};
}

Figure timeOf(const Totals& totals) {
    return {"Time played", formatDuration(static_cast<double>(totals.ticks) / ticksPerSecond)};
}

std::vector<Figure> averagesOf(const std::vector<GameRecord>& games) {
    const auto mean = [&](std::size_t count) {
        const std::optional<GameRecord> record = averageOf(games, count);
        return record ? resultOf(*record) : "–";
    };
    const Totals totals = totalsOf(games);
    return {{"Average", mean(games.size())},
            {"Last 5", mean(5)},
            {"Last 12", mean(12)},
            paceOf(totals),
            timeOf(totals)};
}

std::vector<Figure> totalFigures(const Totals& totals) {
    return {{"Your games", formatCount(totals.games)},
            timeOf(totals),
            {"Pieces", formatCount(totals.pieces)},
            {"Rows", formatCount(totals.rows)},
            paceOf(totals)};
}

} // namespace

GameList GameList::topTen() const {
    constexpr std::size_t count = 10;
    GameList top = *this;
    top.games = topOf(games, count);
    std::ranges::stable_sort(top.times, {}, &TimedResult::seconds);
    top.times.resize(std::min(times.size(), count));
    return top;
}

Chart GameList::chart() const {
    const bool timed = !best || best->category.timed();
    Chart chart{.title = timed ? "Time" : best->category.towerKind() ? "Result" : "Score", .across = "game"};
    std::vector<double>& values = chart.series.emplace_back();
    for (const GameRecord& record : games | std::views::reverse) {
        if (record.id == best->id)
            chart.marked = values.size();
        values.push_back(timed ? 1.0 * record.ticks / ticksPerSecond : static_cast<double>(record.score));
    }
    for (const TimedResult& result : times | std::views::reverse) {
        if (&result == &bestTime())
            chart.marked = values.size();
        values.push_back(result.seconds);
    }
    if (timed)
        chart.label = [](double seconds) { return formatDuration(seconds); };
    return chart;
}

std::vector<GameList> listsOf(const std::vector<TimedResult>& results) {
    std::vector<GameList> lists;
    for (const TimedResult& result : results) {
        auto list = std::ranges::find(lists, result.heading, &GameList::title);
        if (list == lists.end())
            list = lists.insert(list, {result.heading});
        list->times.push_back(result);
        list->remark = fmt::format("Record {}  ·  {} solved", formatDuration(list->bestTime().seconds),
                                   list->times.size());
    }
    for (GameList& list : lists) {
        double seconds = 0;
        for (const TimedResult& result : list.times)
            seconds += result.seconds;
        list.figures = {{"Average", formatDuration(seconds / static_cast<double>(list.times.size()))},
                        {"In all", formatDuration(seconds)}};
    }
    return lists;
}

std::vector<GameList> listsOf(const GameStore& store) {
    const std::vector<GameRecord> history = store.history();
    const auto countOf = [](const std::vector<GameRecord>& games) {
        return counted(std::ssize(games), "game");
    };
    std::vector<GameList> lists;
    for (const GameRecord& record : history) {
        if (!record.ranked())
            continue;
        auto list = std::ranges::find_if(
            lists, [&](const GameList& each) { return each.best->category == record.category; });
        if (list == lists.end())
            list = lists.insert(list, {titleOf(record.category), "", {}, bestOf(history, record.category)});
        list->games.push_back(record);
        list->remark = "Record " + resultOf(*list->best) + "  ·  " + countOf(list->games);
    }
    for (GameList& list : lists)
        list.figures = averagesOf(list.games);
    std::vector<GameRecord> matches = history;
    std::erase_if(matches, [](const GameRecord& record) {
        return !record.category.versus() || record.player != "person";
    });
    if (!matches.empty())
        lists.push_back(
            {"Versus",
             fmt::format("{} won, {} lost", std::ranges::count(matches, "won", &GameRecord::ending),
                         std::ranges::count(matches, "lost", &GameRecord::ending)),
             matches,
             {}});
    if (const std::vector<GameRecord> unfinished = store.unfinished(); !unfinished.empty())
        lists.push_back({"Unfinished games", countOf(unfinished) + " to go on with", unfinished, {}});
    if (!history.empty())
        lists.push_back({"All replays, and totals",
                         countOf(history) + ", bots and practice too",
                         history,
                         {},
                         {},
                         totalFigures(totalsOf(history))});
    return lists;
}

} // namespace tumblegrid::blocks
