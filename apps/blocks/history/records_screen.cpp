#include "apps/blocks/history/records_screen.hpp"

#include "apps/blocks/history/game_lists.hpp"
#include "apps/blocks/history/replay_screen.hpp"
#include "apps/blocks/history/resume_screen.hpp"
#include "apps/blocks/play/stores.hpp"
#include "apps/blocks/view/titles.hpp"
#include "apps/platform/system/dates.hpp"
#include "apps/ui/widgets/page_parts.hpp"
#include "libpuzzle/base/lines.hpp"

#include <fmt/format.h>

#include <utility>

namespace tumblegrid::blocks {
namespace {

/// A deletion that the player can be asked to confirm.
struct Removal {
    std::string detail;
    std::function<void()> carryOut;
};

class RecordsScreen : public Screen {
public:
    RecordsScreen(Shell& shell, TimedResults others) : Screen(shell), m_others(std::move(others)) { load(); }

    void handle(const ui::Event& event) override {
        if (ui::meansBack(event) && m_toRemove)
            m_toRemove.reset();
        else if (ui::meansBack(event))
            shell().pop();
        else if ((ui::pressed(event) == Key("delete") || ui::pressed(event) == Key("pad-x")) &&
                 m_highlighted && !m_toRemove)
            askToDelete(*m_highlighted);
    }

    void uncovered() override { load(); }
    std::string summary() const override { return menuSummary("records", {{"lists", m_lists.size()}}); }

    void draw(Ui& ui) override {
        Canvas& canvas = ui.canvas;
        constexpr double headingsWidth = 340;
        const Rect page = drawPage(canvas, shell(), controls(), "Records",
                                   "Replays are kept in " + gameStoreOf(shell()).replayFolder().string(),
                                   {hint::choose, hint::open, {{"Delete"}, "Remove", {"pad-x"}}, hint::back});
        if (m_lists.empty()) {
            canvas.text("No games yet. Finish one, and its record and replay will be here.", page.centre(),
                        {.size = 20, .colour = theme().dim, .align = Align::Centre});
            return;
        }
        drawHeadings(canvas, Rect::at(page.min, {headingsWidth, page.height()}));
        Rect rest{page.min + Vec2{headingsWidth + 24, 0}, page.max};
        const GameList& list = m_lists[m_list];
        const auto take = [&](double height) {
            rest.min.y += height + 10;
            return Rect::at(rest.min - Vec2{0, height + 10}, {rest.width(), height});
        };
        if (list.hasRecord())
            drawChart(canvas, theme(), take(150), list.chart());
        if (!list.figures.empty())
            drawFigureStrip(canvas, theme(), take(50), list.figures);
        const std::optional<Rect> switchPlace = list.hasRecord() ? std::optional(take(40)) : std::nullopt;
        m_ranked = list.hasRecord() && m_order == "top" ? std::optional(list.topTen()) : std::nullopt;
        drawGames(canvas, rest, m_ranked ? *m_ranked : list);
        if (const auto flip = [this] { m_order = m_order == "top" ? "latest" : "top"; }; switchPlace)
            controls().segments(
                canvas, *switchPlace, {{"latest", "Latest"}, {"top", "Top ten"}}, m_order,
                [flip](int) { flip(); }, [this](const std::string& order) { m_order = order; }, flip);
        if (m_toRemove)
            drawQuestion(
                canvas, theme(), controls(), "Remove this game for good?", m_toRemove->detail, "Remove",
                [this] { m_toRemove.reset(); }, [this] { removeConfirmed(); });
    }

private:
    void load() {
        m_lists.clear();
        shell().attempt([&] { m_lists = listsOf(gameStoreOf(shell())); });
        if (m_others)
            shell().attempt([&] {
                const std::vector<GameList> more = listsOf(m_others());
                const auto unranked =
                    std::ranges::find_if(m_lists, [](const GameList& list) { return !list.best; });
                m_lists.insert(unranked, more.begin(), more.end());
            });
        m_list = std::max(0, std::min(m_list, static_cast<int>(m_lists.size()) - 1));
    }

    /// When there are more headings than fit, those around the open one are shown.
    void drawHeadings(Canvas& canvas, const Rect& rect) {
        constexpr double pitch = 68;
        const int count = static_cast<int>(m_lists.size());
        const int fitting = std::min(count, static_cast<int>((rect.height() + 8) / pitch));
        if (!m_toRemove)
            m_list = controls().followTabs(count, m_list);
        const int first = std::clamp(m_list - fitting / 2, 0, count - fitting);
        for (int index = 0; index < count; ++index) {
            const bool shown = index >= first && index < first + fitting;
            const Rect place =
                Rect::at(rect.min + Vec2{0, (index - first) * pitch}, {shown ? rect.width() : 0, pitch - 8});
            const bool highlighted = controls().add({.rect = place, .press = [=, this] {
                                                         m_list = index;
                                                         controls().rewind();
                                                         controls().focus(count);
                                                     }});
            if (!shown)
                continue;
            controls().plate(canvas, place, highlighted);
            canvas.text(m_lists[index].title, place.min + Vec2{16, 20},
                        {.size = 17,
                         .colour = index == m_list ? theme().accent : theme().text,
                         .bold = true,
                         .width = place.width() - 28});
            canvas.text(m_lists[index].remark, place.min + Vec2{16, 43},
                        {.size = 15, .colour = theme().dim, .width = place.width() - 28});
        }
    }

    void drawGames(Canvas& canvas, const Rect& rect, const GameList& list) {
        constexpr double pitch = 58;
        const double offset = controls().beginScroll(
            canvas, rect, pitch * static_cast<double>(list.games.size() + list.times.size()) - 6);
        Rect place = Rect::at(rect.min - Vec2{0, offset}, {rect.width(), pitch - 6});
        m_highlighted.reset();
        for (const GameRecord& record : list.games) {
            const bool highlighted =
                controls().add({.rect = place, .press = [this, &record] { open(record); }});
            if (highlighted)
                m_highlighted = removalOf(record);
            if (place.overlaps(rect))
                drawGame(canvas, place, record, list, highlighted);
            place = place.moved({0, pitch});
        }
        for (const TimedResult& result : list.times) {
            const bool highlighted = controls().add({.rect = place});
            if (highlighted && result.remove)
                m_highlighted = removalOf(result);
            if (place.overlaps(rect))
                drawTime(canvas, place, result, list, highlighted);
            place = place.moved({0, pitch});
        }
        controls().endScroll(canvas);
    }

    std::string rankOf(std::ptrdiff_t index) const {
        return m_ranked ? fmt::format("{}.   ", index + 1) : "";
    }

    void drawTime(Canvas& canvas, const Rect& rect, const TimedResult& result, const GameList& list,
                  bool highlighted) {
        const bool isBest = &result == &list.bestTime();
        controls().plate(canvas, rect, highlighted);
        canvas.text(rankOf(&result - list.times.data()) + formatDuration(result.seconds) +
                        (isBest ? "   ★ Record" : ""),
                    rect.min + Vec2{16, 17},
                    {.size = 17, .colour = isBest ? theme().second : theme().text, .bold = true});
        canvas.text(result.detail, rect.min + Vec2{16, 38},
                    {.size = 14, .colour = theme().dim, .width = rect.width() - 70});
        if (result.remove)
            controls().cross(canvas, {rect.max.x - 26, rect.centre().y},
                             [this, &result] { askToDelete(removalOf(result)); });
    }

    void drawGame(Canvas& canvas, const Rect& rect, const GameRecord& record, const GameList& list,
                  bool highlighted) {
        controls().plate(canvas, rect, highlighted);
        const bool isBest = list.best && record.id == list.best->id;
        const double textWidth = rect.width() - 160;
        // The names in a match can be long, and must not push its result out of sight.
        const std::string title =
            list.best ? rankOf(&record - list.games.data()) + resultOf(record) + (isBest ? "   ★ Record" : "")
            : record.category.versus() ? resultOf(record) + "   " + titleOf(record.category)
                                       : titleOf(record.category) + "   " + resultOf(record);
        canvas.text(
            title, rect.min + Vec2{16, 17},
            {.size = 17, .colour = isBest ? theme().second : theme().text, .bold = true, .width = textWidth});
        const std::string length = record.category.versus()
                                       ? formatDuration(1.0 * record.ticks / ticksPerSecond)
                                       : counted(record.lines, "row");
        canvas.text(fmt::format("{}  ·  {}  ·  {}{}", localDate(record.time, "%Y-%m-%d %H:%M"), length,
                                counted(record.pieces, "piece"),
                                record.player == "person" ? "" : "  ·  " + record.player),
                    rect.min + Vec2{16, 38}, {.size = 14, .colour = theme().dim, .width = textWidth});
        canvas.text(record.unfinished ? "Continue" : "Watch", {rect.max.x - 56, rect.centre().y},
                    {.size = 16,
                     .colour = highlighted ? theme().accent : theme().dim,
                     .bold = true,
                     .align = Align::Right});
        controls().cross(canvas, {rect.max.x - 26, rect.centre().y},
                         [this, &record] { askToDelete(removalOf(record)); });
    }

    void open(const GameRecord& record) {
        shell().attempt([&] {
            shell().push(record.unfinished ? openSavedGame(shell(), record)
                                           : std::make_unique<ReplayScreen>(
                                                 shell(), gameStoreOf(shell()).replayOf(record)));
        });
    }

    Removal removalOf(const GameRecord& record) const {
        return {titleOf(record.category) + "   " + resultOf(record),
                [this, record] { gameStoreOf(shell()).remove(record); }};
    }

    static Removal removalOf(const TimedResult& result) {
        return {result.heading + "   " + formatDuration(result.seconds), result.remove};
    }

    void askToDelete(const Removal& removal) {
        m_toRemove = removal;
        controls().clear();
        controls().focus(0);
    }

    void removeConfirmed() {
        shell().attempt(std::exchange(m_toRemove, std::nullopt)->carryOut);
        controls().focus(m_list);
        load();
    }

    TimedResults m_others;
    std::vector<GameList> m_lists;
    int m_list = 0;
    std::string m_order = "latest";
    std::optional<GameList> m_ranked; ///< The top ten, while they are shown.
    std::optional<Removal> m_highlighted;
    std::optional<Removal> m_toRemove;
};

} // namespace

std::unique_ptr<Screen> openRecords(Shell& shell, TimedResults others) {
    return std::make_unique<RecordsScreen>(shell, std::move(others));
}

} // namespace tumblegrid::blocks
