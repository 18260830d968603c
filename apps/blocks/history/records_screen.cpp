#include "apps/blocks/history/records_screen.hpp"

#include "apps/blocks/history/replay_screen.hpp"
#include "apps/blocks/history/resume_screen.hpp"
#include "apps/blocks/play/stores.hpp"
#include "apps/blocks/store/daily_log.hpp"
#include "apps/blocks/store/game_store.hpp"
#include "apps/blocks/view/panels.hpp"
#include "apps/blocks/view/titles.hpp"
#include "apps/platform/system/dates.hpp"
#include "apps/ui/widgets/chart.hpp"
#include "apps/ui/widgets/dialogs.hpp"
#include "apps/ui/widgets/formatting.hpp"
#include "apps/ui/widgets/lists.hpp"
#include "libgrid/records/grades.hpp"
#include "libgrid/records/standings.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <optional>
#include <ranges>
#include <utility>

namespace tumblegrid::blocks {
namespace {

Figure paceOf(const Totals& totals) {
    return {tr("Pieces/s"),
            fmt::format("{:.2f}", static_cast<double>(totals.pieces * ticksPerSecond) /
                                      static_cast<double>(std::max<std::int64_t>(totals.ticks, 1)))};
}

Figure timeOf(const Totals& totals) {
    return {tr("Time played"), formatDuration(static_cast<double>(totals.ticks) / ticksPerSecond)};
}

std::vector<Figure> averagesOf(const std::vector<GameRecord>& games) {
    const auto mean = [&](std::size_t count) {
        const std::optional<GameRecord> record = averageOf(games, count);
        return record ? resultOf(*record) : "–";
    };
    const Totals totals = totalsOf(games);
    return {{tr("Average"), mean(games.size())},
            {tr("Last 5"), mean(5)},
            {tr("Last 12"), mean(12)},
            paceOf(totals),
            timeOf(totals)};
}

std::vector<Figure> totalFigures(const Totals& totals) {
    return {{tr("Your games"), formatCount(totals.games)},
            timeOf(totals),
            {tr("Pieces"), formatCount(totals.pieces)},
            {tr("Rows"), formatCount(totals.rows)},
            paceOf(totals)};
}

/// One heading in the screen's left column, and the games under it, newest first.
struct GameList {
    std::string title;
    std::string remark;
    std::vector<GameRecord> games;
    std::optional<GameRecord> best{};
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

GameList GameList::topTen() const {
    constexpr std::size_t count = 10;
    GameList top = *this;
    top.games = topOf(games, count);
    std::ranges::stable_sort(top.times, {}, &TimedResult::seconds);
    top.times.resize(std::min(times.size(), count));
    return top;
}

Chart GameList::chart() const {
    const bool timed = !best || best->category.clocked();
    Chart chart{.title = timed                        ? tr("Time")
                         : best->category.towerKind() ? tr("Result")
                                                      : tr("Score"),
                .across = tr("game")};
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
    }
    for (GameList& list : lists) {
        list.remark =
            tr("Record {}  ·  {} solved", formatDuration(list.bestTime().seconds), list.times.size());
        double seconds = 0;
        for (const TimedResult& result : list.times)
            seconds += result.seconds;
        list.figures = {{tr("Average"), formatDuration(seconds / static_cast<double>(list.times.size()))},
                        {tr("In all"), formatDuration(seconds)}};
    }
    return lists;
}

std::vector<GameList> listsOf(const GameStore& store) {
    const std::vector<GameRecord> history = store.history();
    std::vector<GameList> lists;
    for (const GameRecord& record : history) {
        if (!record.hasResult() || record.category.day())
            continue;
        auto list = std::ranges::find_if(
            lists, [&](const GameList& each) { return each.best->category == record.category; });
        if (list == lists.end())
            list = lists.insert(list, {titleOf(record.category), "", {}, bestOf(history, record.category)});
        list->games.push_back(record);
    }
    for (GameList& list : lists) {
        list.remark = trn("Record {1}  ·  {0} game", "Record {1}  ·  {0} games", std::ssize(list.games),
                          resultOf(*list.best));
        list.figures = averagesOf(list.games);
        const std::optional<Grading> grading = Grading::of(list.best->category);
        if (const int grade = grading ? grading->gradeOf(*list.best) : 0; grade > 0)
            list.remark = tr("Grade {}  ·  {}", gradeNames.at(grade), list.remark);
    }
    std::vector<GameRecord> dailies = DailyLog(store).firstTries();
    std::erase_if(dailies, [](const GameRecord& game) { return game.unfinished; });
    if (!dailies.empty())
        lists.push_back(
            {.title = tr("Daily games"), .remark = tr("The first try of each"), .games = dailies});
    std::vector<GameRecord> finished;
    std::vector<GameRecord> unfinished = store.unfinished();
    const auto resumable = std::ssize(unfinished);
    for (const GameRecord& record : history)
        (record.ending.empty() ? unfinished : finished).push_back(record);
    std::vector<GameRecord> matches = finished;
    std::erase_if(matches, [](const GameRecord& record) {
        return !record.category.versus() ||
               (record.player != "person" && record.player != GameRecord::twoPeople);
    });
    const auto countOf = [&](std::string_view ending) {
        return std::ranges::count_if(matches, [&](const GameRecord& match) {
            return match.player == "person" && match.ending == ending;
        });
    };
    if (!matches.empty())
        lists.push_back({.title = tr("Versus"),
                         .remark = tr("{} won, {} lost", countOf("won"), countOf("lost")),
                         .games = matches});
    if (!finished.empty())
        lists.push_back({.title = tr("All finished games"),
                         .remark = trn("{} game, bots and practice too", "{} games, bots and practice too",
                                       std::ssize(finished)),
                         .games = finished,
                         .figures = totalFigures(totalsOf(history))});
    if (!unfinished.empty())
        lists.push_back(
            {.title = tr("Unfinished games"),
             .remark = tr("{} to go on with, {} to watch", resumable, std::ssize(unfinished) - resumable),
             .games = unfinished});
    return lists;
}

std::string titleAndResultOf(const GameRecord& record) {
    return titleOf(record.category) + "   " + resultSoFarOf(record);
}

std::string detailOf(const GameRecord& record) {
    const bool hasRows = !record.category.versus() && !record.category.goalRules().staged;
    const std::string length = !hasRows ? formatDuration(1.0 * record.ticks / ticksPerSecond)
                                        : trn("{} row", "{} rows", record.lines);
    return fmt::format("{}  ·  {}  ·  {}{}", localDate(record.time, "%Y-%m-%d %H:%M"), length,
                       trn("{} piece", "{} pieces", record.pieces),
                       record.player == "person" ? "" : "  ·  " + tr(record.player));
}

Widget resultRow(const std::string& title, const std::string& detail, bool isBest,
                 const Widget& action = {}) {
    const Widget words = column({text(isBest ? tr("{}   ★ Record", title) : title,
                                      style::body.strong().in(isBest ? &Theme::second : &Theme::text)),
                                 text(detail, style::small)},
                                2);
    return row({words.centredY().grow(), action}).padded(16, 0).minHeight(52);
}

class RecordsScreen : public Screen {
public:
    RecordsScreen(Shell& shell, TimedResults others) : Screen(shell), m_others(std::move(others)) { load(); }

    void uncovered() override { load(); }
    std::string summary() const override { return menuSummary("records", {{"lists", m_lists.size()}}); }

    void draw(Ui& ui) override {
        const PageFrame frame{.title = tr("Records"),
                              .subtitle =
                                  tr("Replays are kept in {}", gameStoreOf(shell()).replayFolder().string()),
                              .hints = {hint::choose, hint::open, hint::remove, hint::back}};
        if (m_lists.empty())
            return ui.show(
                page(frame, text(tr("No games yet. Finish one, and its record and replay will be here."),
                                 style::lead.centred().in(&Theme::dim))));

        m_list = controls().followTabs(listCount(), m_list);
        const GameList& open = m_lists[m_list];
        m_topTen = open.hasRecord() && m_order == "top" ? std::optional(open.topTen()) : std::nullopt;
        const Widget chart = open.hasRecord() ? lineChart(open.chart()).minHeight(150) : Widget();
        const Widget order = segments({{"latest", "Latest"}, {"top", "Top ten"}}, m_order,
                                      [this](const std::string& picked) { m_order = picked; });
        const Widget details =
            column({chart, when(!open.figures.empty(), figureStrip(open.figures).minHeight(50)),
                    when(open.hasRecord(), order.grow(1, 40).focusedLast()),
                    list(open.times.empty() ? gameItems() : timeItems()).grow()},
                   10);
        ui.show(page(frame, row({deferred([this](const Rect& rect) { return headings(rect); }).width(340),
                                 details.grow()},
                                24)));
    }

private:
    int listCount() const { return static_cast<int>(m_lists.size()); }
    const GameList& shown() const { return m_topTen ? *m_topTen : m_lists[m_list]; }
    std::string rankOf(int index) const { return m_topTen ? fmt::format("{}.   ", index + 1) : ""; }

    void load() {
        m_lists.clear();
        shell().attempt([&] { m_lists = shell().await([&] { return listsOf(gameStoreOf(shell())); }); });
        if (m_others)
            shell().attempt([&] {
                const std::vector<GameList> more = listsOf(shell().await(m_others));
                const auto unranked =
                    std::ranges::find_if(m_lists, [](const GameList& each) { return !each.best; });
                m_lists.insert(unranked, more.begin(), more.end());
            });
        m_list = std::max(0, std::min(m_list, listCount() - 1));
    }

    /// When there are more headings than fit, those around the open one are shown. The keys reach the others
    /// too.
    Widget headings(const Rect& rect) {
        constexpr double pitch = 68;
        const int fitting = std::min(listCount(), static_cast<int>((rect.height() + usualGap) / pitch));
        const int first = std::clamp(m_list - fitting / 2, 0, listCount() - fitting);
        Widgets cards;
        for (int index = 0; index < listCount(); ++index) {
            const GameList& each = m_lists[index];
            const Callback press = [this, index] {
                m_list = index;
                controls().rewind();
                controls().focus(listCount());
            };
            const Widget words = column(
                {text(each.title, style::body.strong().in(index == m_list ? &Theme::accent : &Theme::text)),
                 text(each.remark, style::note)},
                4);
            const Widget heading =
                index >= first && index < first + fitting
                    ? card({.label = each.title, .press = press}, words.centredY().padded(16, 0))
                    : hotspot({.press = press}).left();
            cards.push_back(heading.minHeight(pitch - usualGap));
        }
        return column(std::move(cards)).padded({0, -first * pitch}, {});
    }

    std::string titleOfGame(int index) const {
        const GameRecord& record = shown().games[index];
        if (shown().best)
            return rankOf(index) + resultOf(record);
        // The names in a match can be long, and must not push its result out of sight.
        return record.category.versus() ? resultOf(record) + "   " + titleOf(record.category)
                                        : titleAndResultOf(record);
    }

    Items gameItems() {
        const auto content = [this](int index, bool highlighted) {
            const GameRecord& record = shown().games[index];
            const Widget action = text(record.unfinished ? tr("Continue") : tr("Watch"),
                                       style::detail.strong().in(highlighted ? &Theme::accent : &Theme::dim));
            return resultRow(titleOfGame(index), detailOf(record),
                             shown().best && record.id == shown().best->id, action);
        };
        const auto removal = [this](int index) {
            const GameRecord& record = shown().games[index];
            return removalOf(titleAndResultOf(record),
                             [this, record] { gameStoreOf(shell()).remove(record); });
        };
        return {.count = static_cast<int>(shown().games.size()),
                .content = content,
                .label = [this](int index) { return titleOfGame(index); },
                .press = [this](int index) { openGame(shown().games[index]); },
                .removal = removal};
    }

    Items timeItems() {
        const auto content = [this](int index, bool) {
            const TimedResult& result = shown().times[index];
            return resultRow(rankOf(index) + formatDuration(result.seconds), result.detail,
                             &result == &shown().bestTime());
        };
        const auto removal = [this](int index) {
            const TimedResult& result = shown().times[index];
            return result.remove
                       ? removalOf(result.heading + "   " + formatDuration(result.seconds), result.remove)
                       : nullptr;
        };
        return {.count = static_cast<int>(shown().times.size()), .content = content, .removal = removal};
    }

    void openGame(const GameRecord& record) {
        shell().attempt([&] {
            shell().push(record.unfinished ? openSavedGame(shell(), record)
                                           : openReplay(shell(), shell().await([&] {
                                                 return gameStoreOf(shell()).replayOf(record);
                                             })));
        });
    }

    /// Returns a callback that asks the player, and then calls `remove`.
    Callback removalOf(const std::string& detail, const Callback& remove) {
        return [this, detail, remove] {
            confirm(shell(), {tr("Remove this game for good?"), detail, tr("Remove")}, [this, remove] {
                shell().attempt(remove);
                controls().focus(m_list);
            });
        };
    }

    TimedResults m_others;
    std::vector<GameList> m_lists;
    int m_list = 0;
    std::string m_order = "latest";
    std::optional<GameList> m_topTen; ///< Of the open list, while they are shown.
};

} // namespace

std::unique_ptr<Screen> openRecords(Shell& shell, TimedResults others) {
    return std::make_unique<RecordsScreen>(shell, std::move(others));
}

} // namespace tumblegrid::blocks
